package org.gibbsblocks.core.ising.fit.existence;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gibbsblocks.core.estimate.Newton;
import org.gibbsblocks.core.estimate.SearchSpace;
import org.gibbsblocks.core.ising.fit.problem.CountedSample;
import org.gibbsblocks.core.ising.fit.problem.FitProblem;
import org.gibbsblocks.core.ising.fit.problem.SiteStatistics;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.ising.model.WeightedSet;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;

/**
 * Refuses at once the two commonest couplings without a finite estimate: one whose pairs all stand
 * at an extreme, and one of two items with an empty cell. {@link Newton} would find these too, but
 * only after many exact evaluations, and mixed up with one another. The cost is a pass over the
 * samples for each coupling.
 */
public record ExtremeCouplings(FitProblem problem) {
  public void refuse(Run run) {
    SearchSpace search = problem.search();
    List<String> causes = new ArrayList<>();
    for (int k : search.only(k -> problem.isCoupling(k) && !search.penalty().touches(k)).free()) {
      run.checkCancelled();
      extreme(k).or(() -> emptyCell(k)).ifPresent(causes::add);
    }
    if (!causes.isEmpty()) {
      throw new Refusal(
          FailureDiagnosis.NONE_EXISTS
              + causes.get(0)
              + (causes.size() > 1 ? " (and so for " + (causes.size() - 1) + " more)" : "")
              + ". "
              + FailureDiagnosis.PENALISE);
    }
  }

  private Optional<String> extreme(int coupling) {
    boolean canRise = false;
    boolean canFall = false;
    for (SiteStatistics design : problem.designs()) {
      WeightedSet edges = design.edgesOf(coupling);
      for (CountedSample sample : design.samples()) {
        for (int k = 0; k < edges.size() && !(canRise && canFall); k++) {
          canRise |= edges.weight(k) < 0 || canMove(design, sample.states(), edges.index(k), 1);
          canFall |= edges.weight(k) < 0 || canMove(design, sample.states(), edges.index(k), -1);
        }
      }
    }
    if (canRise == canFall) {
      return Optional.empty();
    }
    String both = "both '" + problem.data().stateLabels().get(problem.states() - 1) + "'";
    boolean product = !problem.designs().get(0).spins().pairPotential().treatsStatesAlike();
    String seen =
        product
            ? (canFall
                ? "are always " + both
                : "are never "
                    + (problem.states() == 2
                        ? both
                        : "both above '" + problem.data().stateLabels().get(0) + "'"))
            : canFall ? "are always alike" : "always differ, as on a checkerboard";
    return Optional.of(
        String.format(
            "%s would be %s, because the neighbours that it joins %s",
            problem.name(coupling), canFall ? "+infinity" : "-infinity", seen));
  }

  /** Whether other values at an edge's free ends would move its product this way, or might. */
  private static boolean canMove(SiteStatistics design, byte[] states, int edge, int sign) {
    int a = design.graph().source(edge);
    int b = design.graph().target(edge);
    if (states[a] == IsingModel.FREE || states[b] == IsingModel.FREE) {
      return true;
    }
    Spins spins = design.spins();
    for (int x = 0; x < spins.states(); x++) {
      for (int y = 0; y < spins.states(); y++) {
        if ((x == states[a] || design.isResponse(states, a))
            && (y == states[b] || design.isResponse(states, b))
            && sign * (spins.pair(x, y) - spins.pair(states[a], states[b])) > 0) {
          return true;
        }
      }
    }
    return false;
  }

  /** For two-state sites that have a coupling and both fields to themselves. */
  private Optional<String> emptyCell(int coupling) {
    SiteStatistics design = problem.designs().get(0);
    WeightedSet edges = design.edgesOf(coupling);
    if (problem.designs().size() > 1 || problem.states() > 2 || edges.size() != 1) {
      return Optional.empty();
    }
    Graph graph = design.graph();
    int a = graph.source(edges.index(0));
    int b = graph.target(edges.index(0));
    boolean[] seen = new boolean[4];
    int cells = 0;
    for (CountedSample sample : design.samples()) {
      byte[] states = sample.states();
      if (design.isResponse(states, a) && design.isResponse(states, b)) {
        cells += seen[2 * states[a] + states[b]] ? 0 : 1;
        seen[2 * states[a] + states[b]] = true;
      }
    }
    if (cells == 0 || cells == 4 || !hasOwnField(design, a) || !hasOwnField(design, b)) {
      return Optional.empty();
    }
    int cell = 0;
    while (seen[cell]) {
      cell++;
    }
    if (isHalfSeen(design, a, cell / 2, b) || isHalfSeen(design, b, cell % 2, a)) {
      return Optional.empty();
    }
    List<String> labels = problem.data().stateLabels();
    return Optional.of(
        String.format(
            "%s is never '%s' when %s is '%s'. That empty cell would make %s infinite",
            design.cohort().siteNames().apply(a),
            labels.get(cell / 2),
            design.cohort().siteNames().apply(b),
            labels.get(cell % 2),
            problem.name(coupling)));
  }

  /** A sample with one of the two values may lie in the cell; then only the likelihood can tell. */
  private static boolean isHalfSeen(SiteStatistics design, int site, int state, int other) {
    return design.samples().stream()
        .map(CountedSample::states)
        .anyMatch(states -> states[site] == state && states[other] == IsingModel.FREE);
  }

  private boolean hasOwnField(SiteStatistics design, int site) {
    for (int k : problem.search().free()) {
      WeightedSet fields = design.cohort().family().terms().get(k).fields();
      if (fields.size() == 1 && fields.index(0) / design.spins().fieldsPerSite() == site) {
        return true;
      }
    }
    return false;
  }
}
