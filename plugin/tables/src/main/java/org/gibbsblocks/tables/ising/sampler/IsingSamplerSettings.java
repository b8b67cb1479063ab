package org.gibbsblocks.tables.ising.sampler;

import java.util.List;
import java.util.Map;
import org.gibbsblocks.core.ising.mcmc.SamplingMethod;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.gibbsblocks.tables.ising.MissingCovariates;
import org.gibbsblocks.tables.ising.model.DataLayout;
import org.gibbsblocks.tables.ising.sitetable.SiteColumns;
import org.gibbsblocks.tables.node.CommonSettings;
import org.gibbsblocks.tables.settings.About;
import org.gibbsblocks.tables.settings.ChoiceSetting;
import org.gibbsblocks.tables.settings.ColumnSetting;
import org.gibbsblocks.tables.settings.Condition;
import org.gibbsblocks.tables.settings.FlagSetting;
import org.gibbsblocks.tables.settings.OptionalWholeSetting;
import org.gibbsblocks.tables.settings.RealSetting;
import org.gibbsblocks.tables.settings.Section;
import org.gibbsblocks.tables.settings.Setting;
import org.gibbsblocks.tables.settings.TextSetting;

/** The settings of the Ising Sampler. */
final class IsingSamplerSettings {
  private static final double LARGEST_PARAMETER = 1e6;
  private static final long MOST_SWEEPS = 1_000_000_000;

  private static final Condition HAS_MODEL = Condition.connected(SamplerPorts.MODEL);
  private static final Condition HAS_SITES = Condition.connected(SamplerPorts.SITES);

  private static final Condition MAY_BE_FIXED =
      IsingSettings.BOUNDARY.is(Boundary.FIXED).or(HAS_MODEL);

  static final RealSetting FIELD =
      parameter(
          "field",
          "Field",
          "How much every site leans to the positive state; a negative field favours the other."
              + " For Potts and ordinal spins, how much it leans to the first state.");

  static final RealSetting COUPLING =
      parameter(
          "coupling",
          "Coupling",
          "How much neighbours tend to agree; with a negative coupling they tend to differ. With"
              + " spins -1/+1 and 4 neighbours, one state takes over the lattice above about 0.44.");

  static final ChoiceSetting<SamplingMethod> METHOD =
      new ChoiceSetting<>(
          About.of(
              "method",
              "Method",
              "Automatic draws exactly where that is affordable. Otherwise it runs the chain that"
                  + " suits the model until runs from different starts agree, and stops with a"
                  + " message if they will not. Exact needs a lattice about 25 sites wide at most,"
                  + " and coupling from the past, which is exact too, two states and a weak"
                  + " coupling or a field. Gibbs changes a site at a time, Swendsen-Wang whole"
                  + " clusters. Parallel tempering is for small models with conflicting couplings. Compressed draws whole maps at once and corrects them, for spin glasses and cold random fields."),
          SamplingMethod.class,
          Map.of(
              SamplingMethod.SWENDSEN_WANG,
              "Swendsen-Wang",
              SamplingMethod.SWENDSEN_WANG_GIBBS,
              "Swendsen-Wang and Gibbs in turn"));

  static final OptionalWholeSetting BURN_IN =
      sweeps(
          "burn-in",
          "Burn-in",
          "The sweeps over all sites before a chain's first sample. Automatic finds it"
              + " by trial. With a named method, your number is run as it is, and the summary says"
              + " whether it was enough; with the automatic method it is the least that is run.",
          0);

  static final OptionalWholeSetting THINNING =
      sweeps(
          "thinning",
          "Thinning",
          "The sweeps from one sample of a chain to the next. Automatic gives samples that are"
              + " as good as independent.",
          1);

  static final FlagSetting WRITE_SAMPLES =
      new FlagSetting(
          About.of(
                  "write-samples",
                  "Write the samples",
                  "Switch it off where you need only the statistics: writing a row for each site"
                      + " often takes longer than drawing.")
              .asAdvanced(),
          true);

  static final ChoiceSetting<DataLayout> LAYOUT =
      new ChoiceSetting<>(
          About.of(
                  "layout",
                  "Layout of the samples",
                  "Sites: a row for each site of each sample. Grid: the table is the lattice, one"
                      + " sample below another. Items: a row for each sample and a column for each"
                      + " site, as in a questionnaire.")
              .asAdvanced()
              .onlyIf(WRITE_SAMPLES.isOn()),
          DataLayout.class);

  static final ColumnSetting FIXED_COLUMN =
      ColumnSetting.named(
          About.of(
                  "fixed-column",
                  "Hold sites at the values in",
                  "A column of the sites table. Sites that have a value in it keep that value, and"
                      + " the others are drawn given them, which fills in missing sites. With none,"
                      + " every site is drawn.")
              .whenEmpty("none: draw every site")
              .onlyIf(HAS_SITES),
          SamplerPorts.SITES);

  static final TextSetting BOUNDARY_VALUE =
      new TextSetting(
          About.of(
                  "boundary-value",
                  "State of a fixed boundary",
                  "The state in which a fixed boundary holds the outermost ring of sites. Leave it"
                      + " empty to take the ring's values from the sites table.")
              .whenEmpty("from the sites table")
              .onlyIf(MAY_BE_FIXED),
          "");

  static final ColumnSetting VALUE_COLUMN =
      IsingSettings.valueColumn(
          About.of(
                  "value-column",
                  "Column of a fixed boundary's values",
                  "Where a fixed boundary finds the values of its ring. Automatic takes the column that"
                      + " the model was fitted to, or a guess. No other site is held by it.")
              .asAdvanced()
              .onlyIf(HAS_SITES.and(MAY_BE_FIXED)),
          SamplerPorts.SITES);

  static final TextSetting POSITIVE_VALUE =
      new TextSetting(
          About.of(
                  "positive-value",
                  "Positive value",
                  "Which of two held values is the state +1, where the model does not name its"
                      + " states. If empty: true, yes or the larger number.")
              .asAdvanced()
              .whenEmpty("true, yes or the larger number")
              .onlyIf(HAS_SITES.and(IsingSettings.MANY_STATES.negate())),
          "");

  static final SiteColumns SITE_COLUMNS = SiteColumns.of(SamplerPorts.SITES);

  private IsingSamplerSettings() {}

  static List<Section> sections() {
    Condition sized = HAS_SITES.or(Condition.connected(IsingSettings.GRAPH)).negate();
    return List.of(
        Section.of(
            "Model",
            FIELD,
            COUPLING,
            IsingSettings.SPINS,
            adapted(
                IsingSettings.STATES, IsingSettings.MANY_STATES.or(HAS_MODEL), "from the tables"),
            BOUNDARY_VALUE),
        Section.of(
            "Lattice",
            adapted(IsingSettings.ROWS, sized, "the model's, or 32"),
            adapted(IsingSettings.COLUMNS, sized, "the model's, or 32"),
            inSight(IsingSettings.NEIGHBOURS),
            inSight(IsingSettings.BOUNDARY)),
        Section.of("Sites", FIXED_COLUMN, POSITIVE_VALUE, VALUE_COLUMN)
            .and(SITE_COLUMNS.settings())
            .and(
                List.of(
                    new ChoiceSetting<>(
                        IsingSettings.MISSING_COVARIATES.about().onlyIf(HAS_MODEL.and(HAS_SITES)),
                        MissingCovariates.class))),
        IsingSettings.GRAPH_COLUMNS,
        CommonSettings.SAMPLING.and(List.of(WRITE_SAMPLES, LAYOUT)),
        Section.of("Algorithm", METHOD, BURN_IN, THINNING));
  }

  private static <E extends Enum<E>> Setting<E> inSight(ChoiceSetting<E> shared) {
    return new ChoiceSetting<>(shared.about().inSight(), shared.type(), shared.labels());
  }

  private static Setting<?> adapted(OptionalWholeSetting shared, Condition applies, String unset) {
    return new OptionalWholeSetting(
        shared.about().whenEmpty(unset).onlyIf(applies), shared.least(), shared.most());
  }

  private static RealSetting parameter(String key, String title, String help) {
    About about = About.of(key, title, help).onlyIf(HAS_MODEL.negate());
    return new RealSetting(about, 0.0, -LARGEST_PARAMETER, LARGEST_PARAMETER);
  }

  private static OptionalWholeSetting sweeps(String key, String title, String help, long least) {
    Condition isExact =
        METHOD.isOneOf(List.of(SamplingMethod.EXACT, SamplingMethod.COUPLING_FROM_THE_PAST));
    return new OptionalWholeSetting(
        About.of(key, title, help)
            .asAdvanced()
            .whenEmpty("found by trial")
            .suggesting("100")
            .onlyIf(isExact.negate()),
        least,
        MOST_SWEEPS);
  }
}
