@echo off
rem Opens the Hetmany window. This file only finds a Python: double_click.py does the rest.
rem Keep it ASCII, with CRLF line ends. Its two messages are worded to need no Polish letters.
setlocal
title Hetmany
rem On a network folder cmd has just complained, but only full paths are used here.
cls
if not exist "%~dp0hetmany\window\double_click.py" goto zipped

set PYTHONHOME=
set PYTHONPATH=
set FOUND=
call :try py.exe
call :try python.exe
call :try "%LOCALAPPDATA%\Programs\Thonny\python.exe"
call :try "%ProgramFiles%\Thonny\python.exe"
call :try "%ProgramFiles(x86)%\Thonny\python.exe"
if not defined FOUND goto no_python

"%FOUND%" -I -c "import sys; sys.path.insert(0, sys.argv[1]); from hetmany.window.double_click import main; main()" "%~dp0."
if %errorlevel%==0 exit /b 0
goto stay

:zipped
echo Brakuje reszty programu Hetmany. Zapewne ten plik jest nadal w archiwum ZIP.
echo Rozpakuj archiwum i uruchom Hetmany.cmd z rozpakowanego folderu.
goto stay

:no_python
echo Nie znaleziono Pythona w wersji 3.10 lub nowszej.
echo Zainstaluj go ze strony python.org albo zainstaluj program Thonny (thonny.org),
echo a potem ponownie uruchom Hetmany.cmd.

:stay
echo.
pause
exit /b 1

rem A candidate is run, since it may be too old, or only the Store's stub. A good one answers 42.
:try
if defined FOUND exit /b
%1 -I -c "import sys, venv; sys.exit(42 if sys.version_info >= (3, 10) else 1)" <nul >nul 2>&1
if %errorlevel%==42 set "FOUND=%~1"
exit /b
