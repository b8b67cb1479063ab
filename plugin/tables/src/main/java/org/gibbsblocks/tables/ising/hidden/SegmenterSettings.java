package org.gibbsblocks.tables.ising.hidden;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.gibbsblocks.core.ising.fit.hidden.HiddenPottsFitter;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.gibbsblocks.tables.ising.MissingCovariates;
import org.gibbsblocks.tables.ising.Neighbourhood;
import org.gibbsblocks.tables.ising.SpinsOption;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.gibbsblocks.tables.ising.layout.DataSettings.LayoutChoice;
import org.gibbsblocks.tables.ising.model.FittedData;
import org.gibbsblocks.tables.ising.model.ModelSpec;
import org.gibbsblocks.tables.ising.sites.SiteGraph;
import org.gibbsblocks.tables.ising.sites.SiteSpec;
import org.gibbsblocks.tables.ising.sitetable.SiteColumns;
import org.gibbsblocks.tables.ising.states.StateSpec;
import org.gibbsblocks.tables.node.CommonSettings;
import org.gibbsblocks.tables.settings.About;
import org.gibbsblocks.tables.settings.ChoiceSetting;
import org.gibbsblocks.tables.settings.ColumnKind;
import org.gibbsblocks.tables.settings.ColumnListSetting;
import org.gibbsblocks.tables.settings.ColumnSetting;
import org.gibbsblocks.tables.settings.Condition;
import org.gibbsblocks.tables.settings.OptionalRealSetting;
import org.gibbsblocks.tables.settings.OptionalWholeSetting;
import org.gibbsblocks.tables.settings.Section;
import org.gibbsblocks.tables.settings.Settings;

/**
 * The node's input and settings. Those that it shares with Ising Exact Likelihood keep their keys.
 */
final class SegmenterSettings {
  static final InPort DATA =
      InPort.required(
              "data",
              "A map of measurements or of noisy labels. Either a row for each site, with Row, Column,"
                  + " one or several values and optionally Sample; or a grid, in which the table is"
                  + " the map. An empty value is a gap, whose class is inferred from its neighbours.")
          .ofObservations();

  enum ValueKind implements Option.Labelled {
    AUTO("Automatic"),
    MEASUREMENTS("Measurements: Gaussian in each class"),
    LABELS("Labels: some of them wrong");

    private final String label;

    ValueKind(String label) {
      this.label = label;
    }

    @Override
    public String label() {
      return label;
    }
  }

  static final OptionalWholeSetting STATES =
      new OptionalWholeSetting(
          About.of(
                  "states",
                  "Number of classes",
                  "How many classes the map has. Automatic takes the number with the least BIC.")
              .whenEmpty("chosen by BIC"),
          2,
          HiddenPottsFitter.MOST_STATES);

  static final ChoiceSetting<LayoutChoice> LAYOUT =
      new ChoiceSetting<>(
          About.of(
              "layout",
              "Layout of the data",
              "Sites: a row for each site, with its Row and Column. Grid: the table is the map."
                  + " Items: a row for each map, with columns named r1c1, r1c2 and so on."),
          LayoutChoice.class);

  private static final Condition BY_SITE =
      LAYOUT.isOneOf(List.of(LayoutChoice.AUTO, LayoutChoice.SITES));

  static final ColumnSetting VALUE_COLUMN =
      IsingSettings.valueColumn(
          About.of(
                  "value-column",
                  "Value column",
                  "What was measured or labelled at each site. Automatic takes the column called Value,"
                      + " or else every column of measurements.")
              .onlyIf(BY_SITE),
          DATA);

  static final ColumnListSetting CHANNELS =
      new ColumnListSetting(
              About.of(
                      "channels",
                      "Channels",
                      "For several measurements a site, such as red, green and blue. The classes are"
                          + " numbered by the mean of the first.")
                  .whenEmpty("the value column")
                  .onlyIf(BY_SITE),
              List.of(DATA))
          .holding(ColumnKind.NUMBER);

  static final ChoiceSetting<ValueKind> VALUES =
      new ChoiceSetting<>(
          About.of(
                  "values",
                  "Kind of values",
                  "Automatic takes text, and up to 10 different whole numbers, as labels, and other"
                      + " numbers as measurements.")
              .asAdvanced(),
          ValueKind.class);

  static final OptionalRealSetting TOLERANCE =
      new OptionalRealSetting(
          About.of(
                  "tolerance",
                  "Tolerance of the log-likelihood",
                  "The most estimated error that is aimed for. A larger one is quicker.")
              .whenEmpty("0.001, or 0.00001 a site")
              .suggesting("0.001")
              .asAdvanced(),
          1e-9,
          1000);

  private static final ColumnListSetting GRID_COLUMNS =
      new ColumnListSetting(
          About.of(
                  "item-columns",
                  "Grid columns",
                  "The columns of the grid. If none is chosen, all are used but for one that labels the rows.")
              .whenEmpty("all but an ID")
              .onlyIf(LAYOUT.is(LayoutChoice.SITES).negate()),
          List.of(DATA));

  private SegmenterSettings() {}

  static List<Section> sections() {
    SiteColumns places = DataSettings.SITE_COLUMNS;
    return List.of(
        Section.of(
            "Data",
            LAYOUT,
            own(
                places.row(),
                places.row().about().inSight().onlyIf(LAYOUT.is(LayoutChoice.ITEMS).negate())),
            own(places.column(), places.column().about().inSight().onlyIf(BY_SITE)),
            own(places.sample(), places.sample().about().onlyIf(Condition.always())),
            VALUE_COLUMN,
            CHANNELS,
            GRID_COLUMNS,
            VALUES),
        Section.of(
            "Model",
            STATES,
            new ChoiceSetting<>(
                IsingSettings.NEIGHBOURS.about().onlyIf(Condition.always()), Neighbourhood.class)),
        Section.of("Estimation", TOLERANCE, CommonSettings.SEED));
  }

  private static ColumnSetting own(ColumnSetting shared, About about) {
    return new ColumnSetting(about, DATA, shared.guess(), shared.kind());
  }

  /** What the readers of Ising data need to know: a Potts model on a free lattice. */
  static ModelSpec outline(Settings settings) {
    return new ModelSpec(
        "",
        List.of(),
        new StateSpec(SpinsOption.POTTS, OptionalInt.empty(), List.of(), List.of()),
        new SiteSpec(
            settings.get(IsingSettings.NEIGHBOURS),
            Boundary.FREE,
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            SiteGraph.NONE,
            SiteGraph.NONE,
            true,
            List.of(),
            Optional.empty(),
            MissingCovariates.FAIL),
        FittedData.NONE);
  }
}
