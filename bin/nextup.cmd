@echo off
rem Starts nextup on Windows. NEXTUP_JAVA_OPTS is passed on to Java, for example -Xmx512m.
setlocal

set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
set "jar=%~dp0..\lib\nextup.jar"
if not exist "%jar%" set "jar=%~dp0..\target\nextup.jar"
if not exist "%jar%" goto missing_jar

rem Java's own start-up failures have exit code 1, which would read as a failed test.
"%java%" %NEXTUP_JAVA_OPTS% --dry-run -jar "%jar%" <nul >nul 2>&1
if errorlevel 1 goto unusable_java

"%java%" %NEXTUP_JAVA_OPTS% -jar "%jar%" %*
exit /b %errorlevel%

:missing_jar
echo nextup: error: nextup.jar not found; in a checkout, build it with: mvn -Dquick -DskipTests package 1>&2
exit /b 2

:unusable_java
echo nextup: error: Java cannot start; install a JDK, 21 or later, and check JAVA_HOME and NEXTUP_JAVA_OPTS 1>&2
exit /b 2
