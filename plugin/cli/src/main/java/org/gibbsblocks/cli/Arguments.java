package org.gibbsblocks.cli;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;
import org.gibbsblocks.core.run.Refusal;

/** What the shell and the locale leave undone in a command's arguments. */
final class Arguments {
  private static final char UNDECODED = '\uFFFD';
  private static final Pattern OWN_HOME = Pattern.compile("~([/\\\\].*)?");
  private static final Pattern OTHERS_HOME = Pattern.compile("~[\\w.+-]+/.*");

  private Arguments() {}

  /** A name that lost its letters would match no file, column or value, and some in silence. */
  static void requireDecoded(String... args) {
    for (String argument : args) {
      requireDecoded("The argument", argument);
    }
  }

  /** Shells do not expand the ~ of --out=~/results. */
  static Path path(String text) {
    if (OTHERS_HOME.matcher(text).matches()) {
      throw new Refusal(
          "Only ~ alone stands for a home folder. Give the full path of " + text + ".");
    }
    String expanded = OWN_HOME.matcher(text).matches() ? home() + text.substring(1) : text;
    requireDecoded("The path", expanded);
    try {
      Path path = Path.of(expanded);
      if (!path.isAbsolute()) {
        requireDecoded("The working folder", System.getProperty("user.dir"));
      }
      return path;
    } catch (InvalidPathException e) {
      throw new Refusal(text + " is not a path (" + e.getReason() + "). Choose another name.");
    }
  }

  // The shell goes by HOME, and Java does not.
  private static String home() {
    return Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
  }

  private static void requireDecoded(String what, String text) {
    if (text.indexOf(UNDECODED) >= 0) {
      throw new Refusal(
          String.format(
              "%s %s has letters that Java cannot read in this locale. Run the command in the locale"
                  + " that they are written in, such as with LC_ALL=C.UTF-8 before it.",
              what, text.replace(UNDECODED, '?')));
    }
  }
}
