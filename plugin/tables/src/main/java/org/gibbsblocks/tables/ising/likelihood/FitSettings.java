package org.gibbsblocks.tables.ising.likelihood;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.gibbsblocks.core.estimate.Penalty;
import org.gibbsblocks.core.ising.fit.EdgeRule;
import org.gibbsblocks.core.ising.fit.Estimator;
import org.gibbsblocks.core.ising.fit.IsingFitOptions;
import org.gibbsblocks.core.ising.inference.Precision;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.gibbsblocks.tables.ising.Neighbourhood;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.gibbsblocks.tables.ising.model.ModelRow;
import org.gibbsblocks.tables.ising.model.ModelSpec;
import org.gibbsblocks.tables.ising.model.TermKind;
import org.gibbsblocks.tables.ising.model.TermName;
import org.gibbsblocks.tables.node.CommonSettings;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.settings.About;
import org.gibbsblocks.tables.settings.ChoiceSetting;
import org.gibbsblocks.tables.settings.Condition;
import org.gibbsblocks.tables.settings.FlagSetting;
import org.gibbsblocks.tables.settings.OptionalRealSetting;
import org.gibbsblocks.tables.settings.RealSetting;
import org.gibbsblocks.tables.settings.Settings;
import org.gibbsblocks.tables.settings.TextSetting;
import org.gibbsblocks.tables.settings.WholeSetting;

/** The settings that say which model to fit, how, and what to compute from it. */
final class FitSettings {
  private static final String MEAN = "mean";
  private static final Condition FITTING =
      DataSettings.HAS_DATA.and(DataSettings.HAS_MODEL.negate());

  enum Couplings implements Option.Labelled {
    AUTO("Automatic"),
    ISOTROPIC("Isotropic: one for all neighbours"),
    ANISOTROPIC("Anisotropic: one for each direction"),
    PER_EDGE("One for each pair of neighbours"),
    NONE("None: independent sites");

    private final String label;

    Couplings(String label) {
      this.label = label;
    }

    @Override
    public String label() {
      return label;
    }
  }

  enum FieldTerms implements Option.Labelled {
    AUTO("Automatic"),
    SHARED("One shared by all sites"),
    NONE("None"),
    PER_ROW("One for each row"),
    PER_NODE("One for each site or item");

    private final String label;

    FieldTerms(String label) {
      this.label = label;
    }

    @Override
    public String label() {
      return label;
    }
  }

  static final ChoiceSetting<Estimator> ESTIMATOR =
      new ChoiceSetting<>(
          About.of(
              "estimator",
              "Estimator",
              "Automatic uses the likelihood: exact where that is quick, and else compressed, which works for maps of any width and states its error. Where neither can, it uses pseudo-likelihood and warns. Exact reaches lattices about 22 sites wide and 25 items. Pseudo-likelihood and coding work at any size. Nodewise is the lasso of the R package IsingFit, for items. Monte Carlo approximates the exact estimate by simulation. With a model connected, these four go on where the exact likelihood is out of reach."),
          Estimator.class,
          Map.of(
              Estimator.EXACT,
              "Exact maximum likelihood",
              Estimator.COMPRESSED,
              "Compressed maximum likelihood",
              Estimator.PSEUDO_LIKELIHOOD,
              "Pseudo-likelihood",
              Estimator.NODEWISE,
              "Nodewise lasso (as IsingFit)",
              Estimator.MONTE_CARLO,
              "Monte Carlo maximum likelihood"));

  static final OptionalRealSetting TOLERANCE =
      new OptionalRealSetting(
          About.of(
                  "tolerance",
                  "Tolerance",
                  "The most error that compression may leave in Log Z. The rank rises until the estimated error is within it. Automatic is 0.001, or 1e-8 for each site if that is more.")
              .whenEmpty("0.001, or 1e-8 a site")
              .suggesting("0.001")
              .asAdvanced()
              .onlyIf(ESTIMATOR.isOneOf(List.of(Estimator.AUTO, Estimator.COMPRESSED))),
          1e-15,
          1000);

  static final ChoiceSetting<Couplings> COUPLINGS =
      new ChoiceSetting<>(
          About.of(
                  "couplings",
                  "Couplings",
                  "How strongly neighbours agree. Automatic fits a coupling for each class of edges or each pair of items, and"
                      + " else one for all neighbours.")
              .onlyIf(FITTING),
          Couplings.class);

  static final ChoiceSetting<FieldTerms> FIELD_TERMS =
      new ChoiceSetting<>(
          About.of(
                  "field-terms",
                  "Fields",
                  "A site's own leaning to a state. Automatic fits a field for each item, and else one"
                      + " shared by all sites.")
              .asAdvanced()
              .onlyIf(FITTING),
          FieldTerms.class);

  static final TextSetting CODING_SET =
      new TextSetting(
          About.of(
                  "coding-set",
                  "Coding set",
                  "A coding set holds no two neighbours, like the white squares of a chessboard."
                      + " Give its number (1, 2, ...), or mean for the mean of all sets' estimates.")
              .asAdvanced()
              .onlyIf(FITTING.and(ESTIMATOR.is(Estimator.CODING))),
          MEAN);

  static final ChoiceSetting<Penalty> PENALTY =
      new ChoiceSetting<>(
          About.of(
                  "penalty",
                  "Penalty",
                  "Shrinks couplings and covariates towards 0, which helps where data are few. Ridge"
                      + " keeps them all. Lasso sets the weak ones to 0, for a sparse network. The estimator nodewise is always a lasso.")
              .onlyIf(FITTING),
          Penalty.class);

  static final OptionalRealSetting PENALTY_WEIGHT =
      new OptionalRealSetting(
          About.of(
                  "penalty-weight",
                  "Penalty weight",
                  "Larger shrinks more. Automatic is 1 for ridge, and chosen by the extended BIC"
                      + " for lasso.")
              .whenEmpty("1 for ridge, by EBIC for lasso")
              .suggesting("1")
              .asAdvanced()
              .onlyIf(FITTING.and(PENALTY.is(Penalty.NONE).negate())),
          0,
          1e9);

  private static final Condition NODEWISE = ESTIMATOR.is(Estimator.NODEWISE);

  static final RealSetting EBIC_GAMMA =
      new RealSetting(
          About.of(
                  "ebic-gamma",
                  "EBIC gamma",
                  "How cautious the extended BIC is when it chooses the lasso's weight. Larger keeps fewer couplings; 0 is the plain BIC.")
              .asAdvanced()
              .onlyIf(FITTING.and(PENALTY.is(Penalty.LASSO).or(NODEWISE))),
          IsingFitOptions.DEFAULT_EBIC_GAMMA,
          0,
          10);

  static final ChoiceSetting<EdgeRule> EDGE_RULE =
      new ChoiceSetting<>(
          About.of(
                  "edge-rule",
                  "Edge rule",
                  "Each pair of items is seen by two regressions. AND keeps its coupling where both do, and OR where either does.")
              .asAdvanced()
              .onlyIf(FITTING.and(NODEWISE)),
          EdgeRule.class,
          Map.of(EdgeRule.AND, "AND: both items keep it", EdgeRule.OR, "OR: either item keeps it"));

  static final WholeSetting PERMUTATIONS =
      new WholeSetting(
          About.of(
                  "permutations",
                  "Permutations",
                  "For comparing groups: how often the samples are dealt out to the groups anew, where a penalty or the estimator leaves no likelihood-ratio test. Each time fits all groups. The smallest possible p is 1 over this number plus 1.")
              .asAdvanced()
              .onlyIf(FITTING),
          199L,
          19,
          1_000_000);

  private static final Condition SIMULATING = FITTING.and(ESTIMATOR.is(Estimator.MONTE_CARLO));

  static final WholeSetting DRAWS =
      new WholeSetting(
          About.of(
                  "draws",
                  "Simulated samples",
                  "How many samples the Monte Carlo estimate rests on. Four times as many halve its"
                      + " Monte Carlo error.")
              .asAdvanced()
              .onlyIf(SIMULATING),
          (long) IsingFitOptions.DEFAULT_DRAWS,
          IsingFitOptions.FEWEST_DRAWS,
          1_000_000);

  static final WholeSetting SEED =
      new WholeSetting(
          CommonSettings.SEED.about().onlyIf(FITTING),
          CommonSettings.SEED.defaultValue(),
          CommonSettings.SEED.least(),
          CommonSettings.SEED.most());

  static final FlagSetting MARGINALS =
      new FlagSetting(
          About.of(
                  "marginals",
                  "Compute each site's probability",
                  "Fills the sites output. Switch it off where Log Z or the fit is all you need: that"
                      + " is faster, and reaches larger lattices.")
              .asAdvanced(),
          true);

  private FitSettings() {}

  /** As much of the model as reading the data needs: its covariates, and whether it has edges. */
  static ModelSpec outline(Header data, Settings settings) {
    List<ModelRow> rows = new ArrayList<>();
    for (Field field : DataSettings.COVARIATES.get(data, settings)) {
      rows.add(ModelRow.of(TermName.of(TermKind.COVARIATE, field.name()), 0));
    }
    if (settings.get(COUPLINGS) != Couplings.NONE) {
      rows.add(ModelRow.of(TermName.of(TermKind.COUPLING), 0));
    }
    ModelSpec outline = ModelSpec.of(rows, settings);
    return new ColumnRoles(data, settings)
        .stated(DataSettings.COMPARE_COLUMN)
        .map(outline::comparing)
        .orElse(outline);
  }

  /** Whether the settings are those of a lattice, so that items named r1c1 are its sites. */
  static boolean suggestLattice(Settings settings) {
    Couplings couplings = settings.get(COUPLINGS);
    return couplings == Couplings.ISOTROPIC
        || couplings == Couplings.ANISOTROPIC
        || settings.get(FIELD_TERMS) == FieldTerms.PER_ROW
        || settings.get(IsingSettings.BOUNDARY) != Boundary.FREE
        || settings.get(IsingSettings.NEIGHBOURS) != Neighbourhood.FOUR;
  }

  static IsingFitOptions options(Settings settings) {
    return new IsingFitOptions(
        settings.get(ESTIMATOR),
        codingSet(settings.get(CODING_SET)),
        settings.get(PENALTY),
        settings.get(PENALTY_WEIGHT),
        settings.get(DRAWS).intValue(),
        settings.get(SEED),
        settings.get(TOLERANCE),
        settings.get(EBIC_GAMMA),
        settings.get(EDGE_RULE));
  }

  static Precision precision(Settings settings) {
    return settings.get(ESTIMATOR).precision(settings.get(TOLERANCE));
  }

  private static int codingSet(String text) {
    if (text.isEmpty() || text.equalsIgnoreCase(MEAN)) {
      return IsingFitOptions.MEAN_OF_SETS;
    }
    double number = Numbers.parse(text, '.');
    if (!Numbers.isWhole(number) || number < 1 || number > Integer.MAX_VALUE) {
      throw CODING_SET
          .about()
          .refusal("must be mean or a number from 1, not " + Names.quote(text) + ".");
    }
    return (int) number;
  }
}
