package org.gibbsblocks.tables.settings;

import java.util.List;
import java.util.Objects;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.input.ColumnGuess;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.InPort;
import org.jspecify.annotations.Nullable;

/**
 * A column of one port, by name. Empty text, the default, leaves it to {@code guess}, or means no
 * column where there is no guess.
 */
public record ColumnSetting(About about, InPort port, @Nullable ColumnGuess guess, ColumnKind kind)
    implements Setting<String> {
  public ColumnSetting(About about, InPort port, @Nullable ColumnGuess guess) {
    this(about, port, guess, ColumnKind.VALUE);
  }

  /** A column that is guessed from its name or synonyms while the setting is unset. */
  public static ColumnSetting guessed(About about, InPort port, String name, String... synonyms) {
    String remedy = "Choose it with the setting " + about.key();
    return new ColumnSetting(about, port, new ColumnGuess(name, List.of(synonyms), remedy));
  }

  /** A column that is used only where the user names it. */
  public static ColumnSetting named(About about, InPort port) {
    return new ColumnSetting(about, port, null);
  }

  /** The same, also guessed from these names where no other fits. */
  public ColumnSetting orVaguely(String... names) {
    return new ColumnSetting(about, port, Objects.requireNonNull(guess).orVaguely(names), kind);
  }

  public ColumnSetting holding(ColumnKind other) {
    return new ColumnSetting(about, port, guess, other);
  }

  /** A node's own copy of a shared setting. */
  public ColumnSetting with(About other) {
    return new ColumnSetting(other, port, guess, kind);
  }

  /** What the column is for, as the summary and messages say it. */
  public String role() {
    if (guess != null) {
      return guess.name();
    }
    String words = key().replaceFirst("-column$", "").replace('-', ' ');
    return Character.toUpperCase(words.charAt(0)) + words.substring(1);
  }

  @Override
  public String defaultValue() {
    return "";
  }

  @Override
  public String parse(List<String> texts) {
    return about.single(texts);
  }

  public Refusal missingFrom(Header header) {
    return guess == null ? about.refusal("must name a column.") : guess.notFound(header);
  }
}
