package org.gibbsblocks.core.ising.fit.hidden;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.gibbsblocks.core.estimate.Estimate;
import org.gibbsblocks.core.ising.fit.hidden.HiddenPottsFit.Doubt;
import org.gibbsblocks.core.ising.fit.hidden.HiddenPottsFit.Tried;
import org.gibbsblocks.core.ising.fit.hidden.LikelihoodAscent.Summit;
import org.gibbsblocks.core.run.Refusal;

/** Finds and words what users should know of a fit before they rely on it. */
final class FitDoubts {
  /** A step that would gain this much is half a standard error long. */
  private static final double UNSETTLED = 0.15;

  private static final String ON_COLLAPSE =
      " If that value stands for no data or for a saturated sensor, put it in the setting missing-values.";

  private final List<Doubt> doubts = new ArrayList<>();

  static Refusal collapsed(int states, String how) {
    return new Refusal(
        String.format(
            "With %d states, a class %s, so the likelihood has no maximum.%s %s",
            states,
            how,
            how.contains("value") ? ON_COLLAPSE : "",
            states > 2
                ? "Otherwise ask for fewer states."
                : "Otherwise leave out any channel that repeats another or, if the values are classes, set values to labels."));
  }

  List<Doubt> all() {
    return List.copyOf(doubts);
  }

  void noteMostStates(int most) {
    doubt(
        "Most states reached",
        String.format(
            Locale.ROOT,
            "BIC chose %d states, the most that are tried on a map of this size. The values may vary smoothly within the classes: give the number that you need in the setting states.",
            most));
  }

  void judge(Summit summit, Estimate coupling, double tolerance) {
    if (Math.abs(coupling.value()) > LikelihoodAscent.STRONGEST_COUPLING / 2) {
      doubt(
          "No finite coupling",
          "The map is so regular that the likelihood sets no bound to the coupling. Rely on the classes alone.");
    } else if (summit.gain() > UNSETTLED) {
      doubt(
          "Not converged",
          String.format(
              Locale.ROOT,
              "The fit stopped short of the maximum, by about %.2g in the log-likelihood. Try fewer states.",
              summit.gain()));
    } else if (coupling.standardError().isEmpty()) {
      doubt(
          "No standard error",
          "The likelihood is flat at its maximum, so the coupling has no standard error. Try fewer states.");
    }
    double error = summit.point().accuracy().error();
    if (!(error <= tolerance)) {
      doubt(
          "Tolerance not reached",
          String.format(
              Locale.ROOT,
              "The log-likelihood's estimated error is %.2g, above the tolerance of %.2g. Raise the tolerance to accept that, or use fewer states.",
              error,
              tolerance));
    }
  }

  void judgeSearch(boolean oneClassIsBetter, int states, Tried last) {
    if (oneClassIsBetter) {
      doubt(
          "One class fits better",
          String.format(
              Locale.ROOT,
              "By BIC, one class for the whole map fits better than %d, so these classes may be mere noise.",
              states));
    }
    last.collapse()
        .filter(how -> how.contains("value"))
        .ifPresent(
            how ->
                doubt(
                    "A class collapsed",
                    String.format(
                        Locale.ROOT,
                        "With %d states, a class %s, so no more were tried.%s",
                        last.states(),
                        how,
                        ON_COLLAPSE)));
  }

  private void doubt(String status, String message) {
    doubts.add(new Doubt(status, message));
  }
}
