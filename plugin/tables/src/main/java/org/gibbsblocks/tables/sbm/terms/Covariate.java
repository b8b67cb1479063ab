package org.gibbsblocks.tables.sbm.terms;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.data.TableWriter;
import org.gibbsblocks.tables.input.Header;

/**
 * A fitted covariate, as the blocks table carries it in three columns.
 *
 * @param name that of the user's column
 * @param mean the value at which a pair has the table's connectivity
 */
public record Covariate(String name, Kind kind, double effect, double mean) {
  public static final String EFFECT = "Effect of ";
  public static final String MEAN = "Mean of ";
  public static final String KIND = "Kind of ";

  /** Starts the name of a node's own value in the memberships table. */
  public static final String VALUE = "Value of ";

  /** In any spelling, as other programs rewrite headers: an effect must never be passed over. */
  private static final Pattern EFFECT_COLUMN =
      Pattern.compile("(?is)\\s*effect(?: of |[ ._-]*of[ ._-]*)(.+)");

  /** How a pair gets its value. */
  public enum Kind {
    /** From the pair's own row. */
    PAIR,
    /** The absolute difference of its nodes' numbers. */
    DIFFERENCE,
    /** 1 where its nodes have the same label, else 0. */
    SAME_VALUE,
    /** The number of its source, in a bipartite network whose targets have none. */
    SOURCE,
    TARGET;

    /** Whether it looks at the nodes of a side. */
    public boolean reads(int side) {
      return this != (side == 0 ? TARGET : SOURCE);
    }

    /** Such as "Age (difference)". */
    public String term(String name) {
      return this == PAIR ? name : name + " (" + Option.idOf(this).replace('-', ' ') + ")";
    }
  }

  public static List<Column> columns(String name) {
    return List.of(Column.real(EFFECT + name), Column.real(MEAN + name), Column.text(KIND + name));
  }

  /** The covariates that a blocks table has an effect of. */
  public static List<String> namesIn(Header blocks) {
    return blocks.schema().names().stream()
        .map(EFFECT_COLUMN::matcher)
        .filter(Matcher::matches)
        .map(match -> match.group(1))
        .toList();
  }

  /** What a value adds to a pair's connectivity, on the scale of the link. */
  public double at(double value) {
    return effect * (value - mean);
  }

  public void write(TableWriter out) {
    out.real(effect).real(mean).text(Option.idOf(kind));
  }
}
