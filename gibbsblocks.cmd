@echo off
rem Runs a node on CSV files. Builds the jar and the update site first where the jar is missing.
rem JAVA_OPTS passes options to Java, such as -Xmx8g.
setlocal
set "jar=%~dp0plugin\cli\target\gibbsblocks.jar"
if exist "%jar%" goto run
echo Building Gibbs and Block Models; the first time takes a few minutes. 1>&2
call "%~dp0build.cmd" -q -Dquick -Dmaven.test.skip package 1>&2
if errorlevel 1 exit /b 1

:run
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" %JAVA_OPTS% -jar "%jar%" %*
exit /b %errorlevel%
