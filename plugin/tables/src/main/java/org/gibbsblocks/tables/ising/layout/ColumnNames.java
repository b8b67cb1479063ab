package org.gibbsblocks.tables.ising.layout;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.settings.ColumnSetting;

/** What the name of a column says of it, where it says that the column holds no states. */
public final class ColumnNames {
  private static final Pattern LABEL =
      Pattern.compile("row(names?|id|no|number)?|index|label|name|unnamed:?\\d*|id|case");
  private static final Pattern RESPONDENT =
      Pattern.compile(
          "(sample|respondent|subject|person|participant)(id|no|number)?|case(id|no|number)");
  private static final Pattern PLACE =
      Pattern.compile("(region|site|area)(id|name|code)?|lat(itude)?|lon(g|gitude)?");
  private static final Pattern SURVEY_FLAG =
      Pattern.compile(
          "(is|was)?(observed|surveyed|sampled|visited|inspected|assessed|measured|recorded|checked|tested|valid|included?|mask)");

  private ColumnNames() {}

  /** It tells the rows apart. */
  public static boolean isLabel(Field field) {
    return matches(LABEL, field) || isRespondent(field);
  }

  static boolean isRespondent(Field field) {
    return matches(RESPONDENT, field);
  }

  /** It says where a site or a respondent is. */
  public static boolean isPlace(Field field) {
    return matches(PLACE, field);
  }

  /** It says whether a site was looked at. */
  public static boolean isSurveyFlag(Field field) {
    return matches(SURVEY_FLAG, field);
  }

  /** It is one of the columns with which Ising Sampler says what a row was drawn from. */
  static boolean namesDraw(Field field) {
    return List.of("Sample", "Model").contains(field.name())
        && field.header().schema().names().contains("Sample");
  }

  /** Whether the setting guesses it by a name that may as well mean something else. */
  public static boolean isVague(ColumnSetting setting, Field field) {
    return Objects.requireNonNull(setting.guess()).vague().contains(Names.fold(field.name()));
  }

  /** What Q1 and Q2 share. */
  public static String stem(Field field) {
    return Names.fold(field.name()).replaceAll("\\d", "");
  }

  private static boolean matches(Pattern pattern, Field field) {
    return pattern.matcher(Names.fold(field.name())).matches();
  }
}
