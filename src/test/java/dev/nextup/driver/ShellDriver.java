package dev.nextup.driver;

/** JSON Lines drivers as shell commands. */
public final class ShellDriver {
  /** {@code nextup driver}, from the classes under test. */
  public static final String REFERENCE =
      "'%s/bin/java' -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp '%s' dev.nextup.cli.Main driver"
          .formatted(System.getProperty("java.home"), System.getProperty("java.class.path"));

  private ShellDriver() {}

  /**
   * Returns a driver that accepts everything and has no waiting jobs, but runs {@code script} for a
   * request that contains {@code trigger}. In the script, {@code $id} is the request's id.
   */
  public static String createPoolDriver(String trigger, String script) {
    return """
        id=0
        while read -r line; do
          id=$((id + 1))
          case $line in
            *'%s'*) %s ;;
            *hello*) echo '{"id":1,"supports":["submit","waiting","reason"]}' ;;
            *) printf '{"id":%%d,"accepted":true,"waiting":[],"ignored":1}\\n' $id ;;
          esac
        done
        """
        .formatted(trigger, script);
  }
}
