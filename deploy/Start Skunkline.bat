@echo off
rem Double-click to start Skunkline on Windows.
title Skunkline

rem Each Python is tried, not just looked for: Windows ships a "python" that only opens its store.
py -3 -c "" >nul 2>nul
if not errorlevel 1 (
    py -3 "%~dp0start.py" %*
    goto stopped
)
python -c "" >nul 2>nul
if not errorlevel 1 (
    python "%~dp0start.py" %*
    goto stopped
)

echo Skunkline needs Python, which is free.
echo Install it from https://www.python.org/downloads/ and then double-click this file again.

:stopped
pause
