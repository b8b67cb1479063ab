@echo off
rem Runs Maven with the arguments given. It needs JDK 17, and Maven 3.9 or later on the PATH.
setlocal
cd /d "%~dp0"
call mvn -B %*
exit /b %errorlevel%
