@echo off
rem Runs the program that this file is named after. Put its folder on the PATH rather than linking to it.
setlocal DisableDelayedExpansion
for %%F in ("%~dp0..") do set "tool_root=%%~fF"

set "tool_java="
for %%F in (java.exe) do set "tool_java=%%~$PATH:F"
if defined JAVA_HOME set "tool_java=%JAVA_HOME:"=%\bin\java.exe"
if exist "%tool_root%\runtime\bin\java.exe" set "tool_java=%tool_root%\runtime\bin\java.exe"
if not exist "%tool_java%" goto no_java
rem Only Java 17 and newer have this option.
"%tool_java%" --enable-native-access=ALL-UNNAMED -version <nul >nul 2>&1 || goto no_java

"%tool_java%" "@%tool_root%\lib\java.options" "-Dproton-tool.bin=%tool_root%\bin" -jar "%tool_root%\lib\%~n0.jar" %*
exit /b %errorlevel%

:no_java
>&2 echo proton-tool: Java 17 or newer is needed, and none was found. Install it, or set JAVA_HOME to its folder.
exit /b 1
