@echo off
rem Double-click to start Skunkline. With arguments, it is the skunkline command.
title Skunkline

rem Opened from inside the zip, this file is copied out alone.
if not exist "%~dp0python\python.exe" goto not_unzipped
if not exist "%~dp0program\manage.py" goto not_unzipped
if not "%~1"=="" goto command

echo Starting Skunkline. The first time takes a little longer.
"%~dp0python\python.exe" -E -s "%~dp0program\manage.py" serve --open
if errorlevel 1 pause
exit /b

:command
"%~dp0python\python.exe" -E -s "%~dp0program\manage.py" %*
exit /b %errorlevel%

:not_unzipped
echo Please unzip Skunkline first.
echo.
echo Close this window. Right-click the zip file, and choose Extract All.
echo Then double-click Start Skunkline in the new folder.
echo.
pause
exit /b 1
