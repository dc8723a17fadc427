@echo off
rem Downloads the libraries into the folder pakiety, for computers with no internet.
rem Keep it ASCII, with CRLF line ends. Without "call", Hetmany.cmd takes over for good.
if not exist "%~dp0Hetmany.cmd" goto zipped
"%~dp0Hetmany.cmd" pakiety

:zipped
echo Brakuje reszty programu Hetmany. Zapewne ten plik jest nadal w archiwum ZIP.
echo Rozpakuj archiwum i uruchom ten plik z rozpakowanego folderu.
echo.
pause
exit /b 1
