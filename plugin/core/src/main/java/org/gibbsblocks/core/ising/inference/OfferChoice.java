package org.gibbsblocks.core.ising.inference;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.gibbsblocks.core.estimate.Accuracy;
import org.gibbsblocks.core.estimate.Means;
import org.gibbsblocks.core.estimate.Moments;
import org.gibbsblocks.core.ising.compressed.CompressedInference;
import org.gibbsblocks.core.ising.exact.Answer;
import org.gibbsblocks.core.ising.exact.Computation;
import org.gibbsblocks.core.ising.exact.Cost;
import org.gibbsblocks.core.ising.exact.ExactSampler;
import org.gibbsblocks.core.ising.exact.Inference;
import org.gibbsblocks.core.ising.exact.Marginals;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.ising.model.UniformLattice;
import org.gibbsblocks.core.run.Run;
import org.jspecify.annotations.Nullable;

/** Takes the best exact offer or the compressed one, as a {@link Precision} asks. */
final class OfferChoice implements Inference {
  /** An exact answer within this time is taken whatever compression would cost. */
  private static final double QUICK_SECONDS = 1;

  private static final double ROUGH_TOLERANCE = 0.1;

  private final Graph graph;
  private final Spins spins;
  private final Precision precision;
  private @Nullable Inference exact;
  private @Nullable CompressedInference compressed;
  private boolean laidOut;

  OfferChoice(Graph graph, Spins spins, Precision precision) {
    this.graph = graph;
    this.spins = spins;
    this.precision = precision;
  }

  static Computation<Double> logZ(UniformLattice lattice, Precision precision) {
    Shape shape = lattice.shape();
    double bytes =
        Lattice.bytes(shape.sites(), shape.neighbours())
            + CompressedInference.bytes(shape.sites(), shape.edges(), lattice.spins().states());
    Cost cost =
        new Cost(bytes, CompressedInference.seconds(shape.sites(), lattice.spins().states()));
    if (precision.mode() == Precision.Mode.AUTO) {
      Computation<Double> exact = Inference.logZ(lattice);
      if (exact.cost().isWithin(Math.max(QUICK_SECONDS, cost.seconds()))
          || exact.cost().compareTo(cost) < 0) {
        return exact;
      }
    }
    return Computation.compressed(
        shape.sites(),
        new Cost(bytes, cost.seconds()),
        run -> {
          IsingModel model = lattice.on(Lattice.of(shape));
          return precision.inference(model.graph(), model.spins()).logZ(model).unclaimed(run);
        });
  }

  @Override
  public Computation<Double> logZ(IsingModel model) {
    return choose(
        model,
        1,
        exact -> exact.logZ(model),
        tolerance(),
        (cut, run) -> cut.logZ(model, tolerance(), run));
  }

  @Override
  public Computation<Marginals> marginals(IsingModel model) {
    return choose(
        model,
        1.5,
        exact -> exact.marginals(model),
        tolerance(),
        (cut, run) -> cut.marginals(model, tolerance(), run));
  }

  @Override
  public Computation<Means> means(Family family, double[] parameters) {
    return means(family, parameters, tolerance());
  }

  @Override
  public Computation<Means> roughMeans(Family family, double[] parameters) {
    return means(family, parameters, Math.max(ROUGH_TOLERANCE, tolerance()));
  }

  private Computation<Means> means(Family family, double[] parameters, double tolerance) {
    return choose(
        family.model(parameters),
        1.5,
        exact -> exact.means(family, parameters),
        tolerance,
        (cut, run) -> cut.means(family, parameters, tolerance, run));
  }

  @Override
  public Computation<Moments> moments(Family family, double[] parameters) {
    return choose(
        family.model(parameters),
        1.5 * (1 + parameters.length),
        exact -> exact.moments(family, parameters),
        tolerance(),
        (cut, run) -> cut.moments(family, parameters, tolerance(), run));
  }

  @Override
  public ExactSampler sampler(IsingModel model) {
    return exact().sampler(model);
  }

  private <T> Computation<T> choose(
      IsingModel model,
      double passes,
      Function<Inference, Computation<T>> askExact,
      double tolerance,
      BiFunction<CompressedInference, Run, Answer<T>> askCompressed) {
    Optional<Computation<T>> sure =
        precision.mode() == Precision.Mode.AUTO
            ? Optional.of(askExact.apply(exact()))
            : Optional.empty();
    if (sure.isPresent() && sure.get().cost().isWithin(QUICK_SECONDS)) {
      return sure.get();
    }
    Optional<CompressedInference> offer = compressed().filter(found -> found.isInRange(model));
    if (offer.isEmpty()) {
      return sure.orElseGet(() -> refused(OutOfReach::layout));
    }
    Cost cost = new Cost(offer.get().bytes(), passes * offer.get().seconds());
    Optional<Computation<T>> reserve =
        sure.filter(found -> found.cost().isWithin(Cost.LONGEST_SECONDS));
    if (reserve.isPresent() && reserve.get().cost().compareTo(cost) <= 0) {
      return reserve.get();
    }
    CompressedInference patient =
        reserve
            .map(found -> offer.get().givingUpAt(found.cost().seconds() / passes))
            .orElse(offer.get());
    return Computation.compressed(
        graph.sites(),
        cost,
        run -> {
          Answer<T> answer = askCompressed.apply(patient, run);
          Accuracy accuracy = answer.accuracy();
          if (accuracy.error() <= tolerance) {
            return answer;
          }
          return reserve
              .orElseThrow(() -> OutOfReach.tolerance(tolerance, accuracy.error(), accuracy.rank()))
              .answer(run);
        });
  }

  private <T> Computation<T> refused(Supplier<OutOfReach> refusal) {
    return Computation.compressed(
        graph.sites(),
        new Cost(0, 0),
        run -> {
          throw refusal.get();
        });
  }

  private double tolerance() {
    return precision.tolerance(graph.sites());
  }

  private synchronized Inference exact() {
    if (exact == null) {
      exact = Inference.of(graph, spins);
    }
    return exact;
  }

  private synchronized Optional<CompressedInference> compressed() {
    if (!laidOut) {
      compressed = CompressedInference.of(graph, spins).orElse(null);
      laidOut = true;
    }
    return Optional.ofNullable(compressed);
  }
}
