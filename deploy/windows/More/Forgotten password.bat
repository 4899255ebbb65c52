@echo off
rem Double-click for a new password.
if not exist "%~dp0..\Start Skunkline.bat" goto not_unzipped

set "who="
set /p "who=Type the name that you sign in with, or just press Enter: "
if defined who (
    call "%~dp0..\Start Skunkline.bat" reset_password "%who%"
) else (
    call "%~dp0..\Start Skunkline.bat" reset_password
)
pause
exit /b

:not_unzipped
echo Please unzip Skunkline first: right-click the zip file, and choose Extract All.
pause
