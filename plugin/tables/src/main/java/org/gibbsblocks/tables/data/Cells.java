package org.gibbsblocks.tables.data;

/** The cells that nodes make. */
public final class Cells {
  public static final Cell MISSING = new Missing(false);

  /** Missing because a line of a file ends early, which may have moved the values before it. */
  public static final Cell PAST_THE_END = new Missing(true);

  private static final Cell TRUE = new Flag(true);
  private static final Cell FALSE = new Flag(false);

  private Cells() {}

  public static Cell text(String value) {
    return new Text(value);
  }

  public static Cell real(double value) {
    return new Real(value);
  }

  public static Cell whole(long value) {
    return new Whole(value);
  }

  public static Cell flag(boolean value) {
    return value ? TRUE : FALSE;
  }

  private record Missing(boolean pastTheEnd) implements Cell {
    @Override
    public boolean isMissing() {
      return true;
    }

    @Override
    public String text() {
      return "";
    }

    @Override
    public double number() {
      return Double.NaN;
    }
  }

  private interface Present extends Cell {
    @Override
    default boolean isMissing() {
      return false;
    }
  }

  private record Text(String text) implements Present {
    @Override
    public double number() {
      return Numbers.parse(text, '.');
    }
  }

  /** A computed number, which a host may print in its own way. */
  public record Real(double number) implements Cell {
    @Override
    public boolean isMissing() {
      return false;
    }

    @Override
    public String text() {
      return Numbers.format(number);
    }
  }

  private record Whole(long value) implements Present {
    @Override
    public String text() {
      return Long.toString(value);
    }

    @Override
    public double number() {
      return (double) value;
    }
  }

  private record Flag(boolean value) implements Present {
    @Override
    public String text() {
      return Boolean.toString(value);
    }

    @Override
    public double number() {
      return value ? 1 : 0;
    }
  }
}
