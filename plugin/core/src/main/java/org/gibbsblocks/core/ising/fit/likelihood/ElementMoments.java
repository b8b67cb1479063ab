package org.gibbsblocks.core.ising.fit.likelihood;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gibbsblocks.core.estimate.Moments;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.ising.model.Term;
import org.gibbsblocks.core.ising.model.WeightedSet;
import org.gibbsblocks.core.numerics.ArrayAlgebra;

/**
 * A family's moments from those of its single fields and edges. Two missing answers of a
 * questionnaire have three of these, and fifty terms.
 */
final class ElementMoments {
  private ElementMoments() {}

  static long count(Spins spins, Graph graph) {
    return (long) graph.sites() * spins.fieldsPerSite() + graph.edges();
  }

  /** One parameter for each field, and then one for each edge. */
  static Family family(Spins spins, Graph graph) {
    Stream<Term> fields =
        IntStream.range(0, graph.sites() * spins.fieldsPerSite())
            .mapToObj(k -> new Term(WeightedSet.range(k, k + 1), WeightedSet.EMPTY));
    Stream<Term> edges =
        IntStream.range(0, graph.edges()).mapToObj(k -> Term.coupling(WeightedSet.range(k, k + 1)));
    return new Family(spins, graph, Stream.concat(fields, edges).toList());
  }

  static double[] values(IsingModel model) {
    int fields = model.fields().length;
    double[] values = new double[fields + model.couplings().length];
    System.arraycopy(model.fields(), 0, values, 0, fields);
    System.arraycopy(model.couplings(), 0, values, fields, values.length - fields);
    return values;
  }

  static Moments combine(Family family, Moments elements) {
    List<Term> terms = family.terms();
    int fields = family.graph().sites() * family.spins().fieldsPerSite();
    double[][] mixed = new double[elements.mean().length][];
    for (int element = 0; element < mixed.length; element++) {
      mixed[element] = sums(terms, fields, elements.covariance()[element]);
    }
    double[][] covariance = new double[terms.size()][terms.size()];
    for (int k = 0; k < covariance.length; k++) {
      addRows(covariance[k], terms.get(k).fields(), mixed, 0);
      addRows(covariance[k], terms.get(k).edges(), mixed, fields);
    }
    return new Moments(
        elements.logZ(), sums(terms, fields, elements.mean()), covariance, elements.accuracy());
  }

  private static double[] sums(List<Term> terms, int fields, double[] byElement) {
    double[] byEdge = new double[byElement.length - fields];
    System.arraycopy(byElement, fields, byEdge, 0, byEdge.length);
    double[] sums = new double[terms.size()];
    for (int k = 0; k < sums.length; k++) {
      sums[k] = terms.get(k).fields().dot(byElement) + terms.get(k).edges().dot(byEdge);
    }
    return sums;
  }

  private static void addRows(double[] sum, WeightedSet set, double[][] rows, int first) {
    for (int k = 0; k < set.size(); k++) {
      ArrayAlgebra.add(sum, rows[first + set.index(k)], set.weight(k));
    }
  }
}
