# A class cache (an AppCDS archive) shortens the start. It fits one Java and one set of jars, so it is
# made here, from the classes that the first run loads. It holds code only, and nothing fails without it.

# Sets $cache to this program's file, and succeeds with $cache_option set if that file is current.
find_class_cache() {
  cache='' cache_option=''
  case ${XDG_CACHE_HOME-}:${HOME-} in
    /*) caches=$XDG_CACHE_HOME/proton-tool ;;
    *:/*) if [ -d "$HOME/Library/Caches" ]; then caches=$HOME/Library/Caches/proton-tool; else caches=$HOME/.cache/proton-tool; fi ;;
    *) return 1 ;;
  esac
  resolve "$java"
  key=$(printf '%s\n' "$real" "$root" | cksum)
  cache=$caches/$program-${key%% *}.jsa
  # Java runs what the file holds, so another user's will not do. Unpacking keeps a file's old
  # modification time, but not its change time. Java crashes on a file that a power cut left short.
  [ -O "$caches" ] && [ -O "$cache" ] &&
    [ "$(wc -c <"$cache")" = "$(cat "$cache.size" 2>/dev/null)" ] &&
    [ -z "$(find "$real" "$root/lib" -cnewer "$cache" 2>/dev/null)" ] &&
    cache_option=-XX:SharedArchiveFile=$cache
}

# Has this run list its classes, and leaves the rest to a process of its own, which cannot delay the
# program, change its exit status or hold its pipes open.
make_class_cache() {
  [ -n "$cache" ] || return 0
  work=$cache.work
  (
    umask 077
    mkdir -p "$caches" && [ -O "$caches" ] || exit 1
    # Left by an attempt that failed, or by an installation that is no longer used.
    find "$caches" -name '*.jsa.work' -prune -mmin +10 -exec rm -rf {} + -o -type f -atime +60 -exec rm -f {} +
    # Of several starts at once, one gets the folder.
    mkdir "$work" || exit 1
    dump_classes &
  ) </dev/null >/dev/null 2>&1 || return 0
  cache_option=-XX:DumpLoadedClassList=$work/loaded
}

dump_classes() {
  trap '' HUP
  waited=0
  while [ "$waited" -lt 60 ] && kill -0 "$$"; do
    sleep 1
    waited=$((waited + 1))
  done
  # The last line may be half written.
  sed '$d' "$work/loaded" >"$work/classes" &&
    nice "$java" "@$options" -Xshare:dump "-XX:SharedClassListFile=$work/classes" \
      "-XX:SharedArchiveFile=$work/cache" -cp "$jar" &&
    wc -c <"$work/cache" >"$cache.size" &&
    mv -f "$work/cache" "$cache" &&
    rm -rf "$work"
}
