@echo off
rem Opens the Hetmany window. This file only finds a Python: hetmany\window\double_click does the rest.
rem Keep it ASCII, with CRLF line ends. Its messages are worded to need no Polish letters.
setlocal
title Hetmany
rem On a network folder cmd has just complained, but only full paths are used here.
cls
set "HERE=%~dp0"
if not exist "%HERE%hetmany\window\double_click\main.py" goto zipped
set ACTION=start
if "%~1"=="pakiety" set ACTION=download

echo Szukam Pythona. Pierwszy start trwa nawet kilka minut.
set PYTHONHOME=
set PYTHONPATH=
set FOUND=
rem The new py would fetch a Python at once, unseen, even where Thonny has one.
set PYTHON_MANAGER_AUTOMATIC_INSTALL=false
call :try_commands
call :try_registered_thonny HKCU
call :try_registered_thonny HKLM
rem A portable Thonny is registered nowhere, so look where one is installed or unpacked.
for %%F in ("%LOCALAPPDATA%\Programs" "%ProgramFiles%" "%ProgramFiles(x86)%" "%HERE%." "%HERE%.." "%USERPROFILE%\Desktop" "%USERPROFILE%\Downloads") do (
    set "PLACE=%%~fF"
    call :try_inside
)
set PYTHON_MANAGER_AUTOMATIC_INSTALL=
if not defined FOUND call :fetch_python
if not defined FOUND goto no_python

"%FOUND%" -I -c "import sys; sys.path.insert(0, sys.argv[1]); from hetmany.window.double_click import main; main.%ACTION%()" "%HERE%."
if not %errorlevel%==0 goto failed
if %ACTION%==download call :wait
exit /b 0

:zipped
echo Brakuje reszty programu Hetmany. Zapewne ten plik jest nadal w archiwum ZIP.
echo Rozpakuj archiwum i uruchom Hetmany.cmd z rozpakowanego folderu.
goto failed

:no_python
echo.
echo Nie znaleziono Pythona w wersji 3.10 lub nowszej. Ten z edytora Mu jest za stary.
echo Zainstaluj program Thonny (thonny.org) albo Pythona ze strony python.org,
echo a potem ponownie uruchom ten plik.
echo Masz Thonny w wersji portable? Skopiuj jego folder obok folderu programu Hetmany.

:failed
call :wait
exit /b 1

:wait
echo.
pause
exit /b

:try_commands
set CANDIDATE=py.exe
call :try
set CANDIDATE=python.exe
call :try
exit /b

rem Thonny's installer notes where thonny.exe is. The line reads: (Default)    REG_SZ    C:\...
:try_registered_thonny
if defined FOUND exit /b
set ENTRY=
for /f "delims=" %%L in ('reg query "%1\Software\Microsoft\Windows\CurrentVersion\App Paths\thonny.exe" /ve 2^>nul') do set "ENTRY=%%L"
if not defined ENTRY exit /b
for %%T in ("%ENTRY:*REG_SZ    =%") do set "CANDIDATE=%%~dpTpython.exe"
call :try
exit /b

:try_inside
if defined FOUND exit /b
for /f "delims=" %%T in ('dir /b /ad "%PLACE%\thonny*" 2^>nul') do (
    set "CANDIDATE=%PLACE%\%%T\python.exe"
    call :try
)
exit /b

rem Python's install manager comes with no Python, and downloads one when it is first asked.
:fetch_python
pymanager.exe help <nul >nul 2>&1
if not %errorlevel%==0 exit /b
echo.
echo Jest tu tylko instalator Pythona. Teraz pobierze on Pythona z internetu, co zajmie kilka minut.
pymanager.exe exec -c pass <nul
call :try_commands
exit /b

rem A candidate is run, since it may be too old, or only the Store's stub. A good one answers 42.
rem Paths come in variables: call would spoil an argument that has a caret or a per cent sign.
:try
if defined FOUND exit /b
"%CANDIDATE%" -I -c "import sys, venv; sys.exit(42 if sys.version_info >= (3, 10) else 1)" <nul >nul 2>&1
if %errorlevel%==42 set "FOUND=%CANDIDATE%"
exit /b
