# Finds Java and prepares its locale, for the archive's launchers and the checkout's.

no_java() {
  printf 'proton-tool: Java 17 or newer is needed, and %s. Install it, or set JAVA_HOME to its folder.\n' "$1" >&2
  exit 1
}

# Sets $java from JAVA_HOME, else from the search path $1.
find_java() {
  if [ -n "${JAVA_HOME-}" ]; then
    java=$JAVA_HOME/bin/java
    [ -x "$java" ] || no_java "$java, named by JAVA_HOME, was not found"
  else
    java=$(PATH=$1 && command -v java) || no_java 'java was not found on the PATH'
    # On macOS this one only forwards to the installed Java.
    if [ "$java" = /usr/bin/java ] && [ -x /usr/libexec/java_home ]; then
      java=$(/usr/libexec/java_home 2>/dev/null)/bin/java || no_java 'none is installed'
    fi
  fi
}

check_java() {
  version=$("$java" -version 2>&1 </dev/null | sed -n 's/.* version "\([0-9][0-9]*\).*/\1/p')
  [ "${version:-0}" -ge 17 ] || no_java "$java is older or does not run"
}

# Java decodes arguments and file names in the locale's charset, which is ASCII when there is none.
use_utf8() {
  case $(locale charmap 2>/dev/null) in
    '' | ANSI_X3.4-1968 | US-ASCII | ASCII)
      LC_ALL=$(locale -a 2>/dev/null | grep -iE '^(C|en_US)\.utf-?8$' | head -n 1)
      export LC_ALL="${LC_ALL:-C.UTF-8}"
      ;;
  esac
}
