package org.gibbsblocks.tables.ising.layout;

import java.util.List;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.gibbsblocks.tables.ising.MissingCovariates;
import org.gibbsblocks.tables.ising.model.FittedData;
import org.gibbsblocks.tables.ising.sitetable.SiteColumns;
import org.gibbsblocks.tables.settings.About;
import org.gibbsblocks.tables.settings.ChoiceSetting;
import org.gibbsblocks.tables.settings.ColumnKind;
import org.gibbsblocks.tables.settings.ColumnListSetting;
import org.gibbsblocks.tables.settings.ColumnSetting;
import org.gibbsblocks.tables.settings.Condition;
import org.gibbsblocks.tables.settings.OptionalWholeSetting;
import org.gibbsblocks.tables.settings.TextSetting;

/** The ports for data and their model, and the settings that say how to read the data. */
public final class DataSettings {
  public static final InPort DATA =
      InPort.optional(
              "data",
              "What was observed. Either a row for each site, with Row and Column (or Node), Value and"
                  + " optionally Sample and covariates; or a grid, in which the table is the map; or"
                  + " items, with a row for each respondent. An empty value is summed over.")
          .ofObservations();

  public static final InPort MODEL =
      InPort.optional(
          "model",
          "A model to evaluate instead of fitting one: this node's model output, or a table with"
              + " the columns Term and Estimate. With a Model column, each model in it is evaluated.");

  public static final Condition HAS_DATA = Condition.connected(DATA);
  public static final Condition HAS_MODEL = Condition.connected(MODEL);

  public enum LayoutChoice implements Option.Labelled {
    AUTO("Automatic"),
    SITES("Sites: a row for each site"),
    GRID("Grid: the table is the map"),
    ITEMS("Items: a row for each respondent");

    private final String label;

    LayoutChoice(String label) {
      this.label = label;
    }

    @Override
    public String label() {
      return label;
    }
  }

  public static final ChoiceSetting<LayoutChoice> LAYOUT =
      new ChoiceSetting<>(
          About.of(
                  "layout",
                  "Layout of the data",
                  "Sites: a row for each site, with its Row and Column or its Node. Grid: the table"
                      + " is the map. Items: a row for each respondent and a column for each"
                      + " question. Automatic takes sites where those columns are there and items where there"
                      + " is a Respondent column, and asks where"
                      + " it cannot tell a grid from items.")
              .onlyIf(HAS_DATA),
          LayoutChoice.class);

  private static final Condition BY_SITE =
      HAS_DATA.and(LAYOUT.isOneOf(List.of(LayoutChoice.AUTO, LayoutChoice.SITES)));

  public static final ColumnSetting VALUE_COLUMN =
      IsingSettings.valueColumn(
          About.of(
                  "value-column",
                  "Value column",
                  "The state that was observed at each site. Automatic goes by its name, or takes"
                      + " the only column that is left.")
              .onlyIf(BY_SITE),
          DATA);

  public static final ColumnListSetting ITEM_COLUMNS =
      new ColumnListSetting(
          About.of(
                  "item-columns",
                  "Item or grid columns",
                  "The columns that hold the answers, or the columns of the grid. If none is chosen,"
                      + " all are used but for one that labels the rows.")
              .whenEmpty("all but an ID")
              .onlyIf(HAS_DATA.and(LAYOUT.is(LayoutChoice.SITES).negate())),
          List.of(DATA));

  public static final ColumnSetting FREQUENCY_COLUMN =
      ColumnSetting.guessed(
              About.of(
                      "frequency-column",
                      "Frequency column",
                      "For a table with a row for each pattern of answers: how many respondents gave it."
                          + " Automatic takes one where its name and the table leave no doubt.")
                  .asAdvanced()
                  .onlyIf(HAS_DATA.and(LAYOUT.is(LayoutChoice.GRID).negate())),
              DATA,
              "Frequency",
              "freq",
              "frequencies",
              "count",
              "counts")
          .orVaguely("n", "weight", "weights", "wt", "cases")
          .holding(ColumnKind.NUMBER);

  public static final TextSetting POSITIVE_VALUE =
      new TextSetting(
          About.of(
                  "positive-value",
                  "Positive value",
                  "Which of the two values is the state +1, such as diseased. If empty: true, yes or"
                      + " the larger number.")
              .whenEmpty("true, yes or the larger number")
              .asAdvanced()
              .onlyIf(HAS_DATA.and(IsingSettings.MANY_STATES.negate())),
          "");

  public static final ColumnListSetting COVARIATES =
      new ColumnListSetting(
          About.of(
                  "covariates",
                  "Covariates",
                  "Columns that shift the field of each site, such as soil"
                      + " moisture. Numbers and yes/no get a coefficient, and text one for each level but the first. They are for maps and graphs, and are not the items of a questionnaire.")
              .whenEmpty("none")
              .onlyIf(BY_SITE.and(HAS_MODEL.negate())),
          List.of(DATA));

  public static final ChoiceSetting<MissingCovariates> MISSING_COVARIATES =
      new ChoiceSetting<>(
          IsingSettings.MISSING_COVARIATES.about().onlyIf(BY_SITE), MissingCovariates.class);

  public static final ColumnSetting COMPARE_COLUMN =
      ColumnSetting.named(
              About.of(
                      FittedData.COMPARE_KEY,
                      "Compare the groups of",
                      "A column that names groups of maps or respondents. Each group gets its own model, and the summary tests whether their couplings differ.")
                  .whenEmpty("no comparison")
                  .onlyIf(HAS_DATA.and(HAS_MODEL.negate())),
              DATA)
          .holding(ColumnKind.ANY);

  public static final SiteColumns SITE_COLUMNS = SiteColumns.of(DATA);

  /** {@link #SITE_COLUMNS}, each in sight with the layouts that need it. */
  public static final List<ColumnSetting> PLACE_COLUMNS =
      List.of(
          needed(SITE_COLUMNS.row(), HAS_DATA.and(LAYOUT.is(LayoutChoice.ITEMS).negate())),
          needed(SITE_COLUMNS.column(), BY_SITE),
          needed(SITE_COLUMNS.node(), BY_SITE),
          SITE_COLUMNS.sample());

  public static final OptionalWholeSetting STATES =
      onlyIf(IsingSettings.STATES, IsingSettings.MANY_STATES.or(HAS_MODEL));

  private static final Condition SIZED =
      HAS_DATA.or(Condition.connected(IsingSettings.GRAPH)).negate();

  public static final OptionalWholeSetting ROWS = onlyIf(IsingSettings.ROWS, SIZED);
  public static final OptionalWholeSetting COLUMNS = onlyIf(IsingSettings.COLUMNS, SIZED);

  private DataSettings() {}

  private static ColumnSetting needed(ColumnSetting shared, Condition condition) {
    return shared.with(shared.about().inSight().onlyIf(condition));
  }

  private static OptionalWholeSetting onlyIf(OptionalWholeSetting shared, Condition condition) {
    return new OptionalWholeSetting(
        shared.about().onlyIf(condition), shared.least(), shared.most());
  }
}
