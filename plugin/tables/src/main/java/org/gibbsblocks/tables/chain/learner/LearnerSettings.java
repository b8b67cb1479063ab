package org.gibbsblocks.tables.chain.learner;

import java.util.List;
import org.gibbsblocks.core.chain.learn.GibbsOptions;
import org.gibbsblocks.core.chain.model.ChainTerms;
import org.gibbsblocks.tables.chain.ChainSettings;
import org.gibbsblocks.tables.chain.sequences.SequenceSettings;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.node.CommonSettings;
import org.gibbsblocks.tables.settings.About;
import org.gibbsblocks.tables.settings.ChoiceSetting;
import org.gibbsblocks.tables.settings.Condition;
import org.gibbsblocks.tables.settings.FlagSetting;
import org.gibbsblocks.tables.settings.OptionalWholeSetting;
import org.gibbsblocks.tables.settings.RealSetting;
import org.gibbsblocks.tables.settings.Section;
import org.gibbsblocks.tables.settings.WholeSetting;

/** The learner's input and settings. */
final class LearnerSettings {
  static final InPort SEQUENCES =
      InPort.required(
              "sequences",
              "The sequences to learn from, of any lengths, with a Frequency if they have one. "
                  + SequenceSettings.FORMS)
          .ofObservations();

  static final SequenceSettings COLUMNS = SequenceSettings.of(SEQUENCES);

  enum Kind {
    MARKOV,
    GIBBS,
    HIDDEN
  }

  enum Theta {
    SHARED,
    PER_POSITION
  }

  enum ObservationLaw {
    AUTO,
    CATEGORICAL,
    GAUSSIAN
  }

  static final ChoiceSetting<Kind> KIND =
      new ChoiceSetting<>(
          About.of(
              "kind",
              "Kind of chain",
              "Markov fits the probabilities of the transitions and of the first states. Gibbs fits"
                  + " a potential for each state and pair. Hidden fits a chain of unseen states,"
                  + " each with its own law of what is observed."),
          Kind.class);

  private static final Condition MARKOV = KIND.is(Kind.MARKOV);
  private static final Condition GIBBS = KIND.is(Kind.GIBBS);
  private static final Condition HIDDEN = KIND.is(Kind.HIDDEN);

  static final OptionalWholeSetting ORDER =
      new OptionalWholeSetting(
          About.of(
                  "order",
                  "Order",
                  "How many earlier states a state depends on. Automatic lets BIC choose for a"
                      + " Markov chain, and is 1 for a Gibbs chain.")
              .whenEmpty("Markov: chosen by BIC; Gibbs: 1")
              .suggesting("1")
              .onlyIf(HIDDEN.negate()),
          0,
          ChainTerms.MOST_LAG);

  static final WholeSetting MAX_ORDER =
      new WholeSetting(
          About.of("max-order", "Highest order", "The highest order that BIC may choose.")
              .asAdvanced()
              .onlyIf(MARKOV.and(ORDER.isGiven().negate())),
          5L,
          0,
          ChainTerms.MOST_LAG);

  static final RealSetting PSEUDO_COUNT =
      new RealSetting(
          About.of(
                  "pseudo-count",
                  "Pseudo-count",
                  "Is added to every count, so that what was never seen stays possible. Try 0.5"
                      + " before scoring new sequences.")
              .onlyIf(MARKOV),
          0.0,
          0,
          1e9);

  static final ChoiceSetting<Theta> THETA =
      new ChoiceSetting<>(
          About.of(
                  "theta",
                  "Potentials of single states",
                  "One set for the whole chain, or one for each position, which needs many sequences.")
              .onlyIf(GIBBS),
          Theta.class);

  static final FlagSetting CYCLIC =
      new FlagSetting(ChainSettings.CYCLIC.about().onlyIf(GIBBS), false);

  static final ChoiceSetting<GibbsOptions.Ends> ENDS =
      new ChoiceSetting<>(
          About.of(
                  "ends",
                  "Ends of the chain",
                  "Plain keeps the pairs with the first state at 0. Free fits them too, which lets"
                      + " the first and last positions differ from the rest. Auto goes by BIC.")
              .asAdvanced()
              .onlyIf(GIBBS.and(THETA.is(Theta.SHARED)).and(CYCLIC.isOn().negate())),
          GibbsOptions.Ends.class);

  static final OptionalWholeSetting HIDDEN_STATES =
      new OptionalWholeSetting(
          About.of(
                  "hidden-states",
                  "Number of hidden states",
                  "Automatic adds states for as long as that lowers BIC, up to 12.")
              .whenEmpty("chosen by BIC")
              .suggesting("2")
              .onlyIf(HIDDEN),
          1,
          100);

  static final ChoiceSetting<ObservationLaw> OBSERVATIONS =
      new ChoiceSetting<>(
          About.of(
                  "observations",
                  "Observations",
                  "Classes, or measurements with a Gaussian law. Auto takes numbers for measurements"
                      + " if they have more than 20 values, or are fractions that seldom repeat.")
              .onlyIf(HIDDEN),
          ObservationLaw.class);

  static final WholeSetting RESTARTS =
      new WholeSetting(
          About.of("restarts", "Restarts", "How many starts to try. More may find a better fit.")
              .asAdvanced()
              .onlyIf(HIDDEN),
          16L,
          1,
          1000);

  static final WholeSetting SEED =
      new WholeSetting(
          CommonSettings.SEED.about().onlyIf(HIDDEN), 1L, Long.MIN_VALUE, Long.MAX_VALUE);

  static final List<Section> SECTIONS =
      List.of(
          new Section("Sequences", COLUMNS.all()),
          Section.of(
              "Model",
              KIND,
              ORDER,
              MAX_ORDER,
              PSEUDO_COUNT,
              THETA,
              CYCLIC,
              ENDS,
              HIDDEN_STATES,
              OBSERVATIONS),
          Section.of("Search", RESTARTS, SEED));

  private LearnerSettings() {}
}
