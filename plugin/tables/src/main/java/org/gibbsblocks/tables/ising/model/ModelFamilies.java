package org.gibbsblocks.tables.ising.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.ising.model.Term;
import org.gibbsblocks.core.ising.model.WeightedSet;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.ising.sites.LatticeSites;
import org.gibbsblocks.tables.ising.sites.SiteDesign;
import org.gibbsblocks.tables.ising.sites.Sites;
import org.gibbsblocks.tables.ising.states.StateLabels;

/** Lays named terms on sites. Fitting and evaluating both go through here, so they agree. */
public final class ModelFamilies {
  private static final int BYTES_PER_TERM = 160;

  private ModelFamilies() {}

  /** The family on each design. A term whose site, row or edge a design lacks is empty there. */
  public static List<Family> of(
      List<TermName> terms, List<SiteDesign> designs, StateLabels labels, Run run) {
    Spins spins = labels.spins();
    double largest =
        designs.stream()
            .mapToDouble(d -> IsingModel.bytes(spins, d.sites().count(), d.sites().graph().edges()))
            .max()
            .orElse(0);
    run.claim(
        (double) BYTES_PER_TERM * terms.size() * designs.size() + largest,
        String.format(Locale.ROOT, "A model of %,d terms on these sites", terms.size()),
        "Use fewer sites, states or terms.");
    List<Family> families = new ArrayList<>();
    for (SiteDesign design : designs) {
      run.checkCancelled();
      List<Term> laid = terms.stream().map(name -> term(name, design, labels)).toList();
      families.add(new Family(spins, design.sites().graph(), laid));
    }
    return families;
  }

  static void requireFits(ModelRow row, List<SiteDesign> designs, StateLabels labels) {
    requireState(row, labels);
    TermName name = row.name();
    boolean onLattice = designs.get(0).sites() instanceof LatticeSites;
    if (!onLattice && (name.kind() == TermKind.ROW_FIELD || name.kind().direction().isPresent())) {
      throw row.refusal(
          "a " + name.kind().id() + " needs a lattice, and these sites have no Row and Column.");
    }
    for (String site : name.sites()) {
      if (designs.stream().allMatch(design -> design.sites().find(site) < 0)) {
        throw row.refusal(
            String.format(
                "there is no site %s; the sites have names such as %s. Correct or remove the row,"
                    + " or list the site with a missing Value.",
                Names.quote(site), Names.quote(designs.get(0).sites().name(0))));
      }
    }
    if (!name.source().isEmpty()
        && name.kind() != TermKind.CLASS_COUPLING
        && designs.stream().allMatch(d -> support(name, d).size() == 0)) {
      throw row.refusal(
          name.kind().isCoupling()
              ? Names.quote(name.sites()) + " are not such neighbours. Correct or remove the row."
              : "the lattice has no row " + Names.quote(name.source()) + ". Correct the Source.");
    }
  }

  /** An edge of a class that the model does not know would silently have no coupling. */
  static void requireKnownClasses(List<ModelRow> rows, List<SiteDesign> designs) {
    List<ModelRow> own =
        rows.stream().filter(row -> row.name().kind() == TermKind.CLASS_COUPLING).toList();
    if (own.isEmpty()) {
      return;
    }
    List<String> known = own.stream().map(row -> row.name().source()).toList();
    Set<String> unknown = new TreeSet<>(Keys.ORDER);
    designs.forEach(design -> unknown.addAll(design.sites().edgeClasses().keySet()));
    if (unknown.isEmpty()) {
      throw own.get(0)
          .refusal(
              "the edges have no classes. Connect a graph table that has them, and choose their column with the setting edge-class-column.");
    }
    known.forEach(unknown::remove);
    if (!unknown.isEmpty()
        && rows.stream().noneMatch(row -> row.name().equals(TermName.of(TermKind.COUPLING)))) {
      throw new Refusal(
          String.format(
              "The model has no coupling for the edges of class %s, only for %s. Correct the graph table, or add a class coupling to the model table.",
              Names.quote(List.copyOf(unknown)), Names.quote(known)));
    }
  }

  static void requireState(ModelRow row, StateLabels labels) {
    String state = row.name().state();
    if (state.isEmpty()) {
      return;
    }
    if (!labels.spins().hasFieldPerState()) {
      throw row.refusal("only a Potts field has a State. Set spins to potts, or leave it empty.");
    }
    if (labels.stateOf(state) < 0) {
      throw row.refusal(
          Names.quote(state) + " is none of the states " + Names.quote(labels.names()) + ".");
    }
  }

  /** Which of a site's fields a term adds to. */
  static IntStream states(TermName name, StateLabels labels) {
    return name.state().isEmpty()
        ? IntStream.range(0, labels.spins().fieldsPerSite())
        : IntStream.of(labels.stateOf(name.state()));
  }

  private static Term term(TermName name, SiteDesign design, StateLabels labels) {
    WeightedSet support = support(name, design);
    if (name.kind().isCoupling()) {
      return Term.coupling(support);
    }
    Spins spins = labels.spins();
    int[] states = states(name, labels).toArray();
    if (states.length == 1) {
      return Term.field(spins, support, states[0]);
    }
    int[] indices = new int[support.size() * states.length];
    double[] weights = new double[indices.length];
    for (int k = 0; k < indices.length; k++) {
      indices[k] = spins.fieldIndex(support.index(k / states.length), k % states.length);
      weights[k] = support.weight(k / states.length);
    }
    return new Term(WeightedSet.of(indices).weighted(weights), WeightedSet.EMPTY);
  }

  /** The sites of a field, or the edges of a coupling. */
  private static WeightedSet support(TermName name, SiteDesign design) {
    Sites sites = design.sites();
    WeightedSet all = WeightedSet.range(0, sites.count());
    return switch (name.kind()) {
      case FIELD -> name.source().isEmpty() ? all : single(sites.find(name.source()));
      case COVARIATE -> all.weighted(design.values(name.source(), name.target()));
      case ROW_FIELD -> row(name.source(), (LatticeSites) sites);
      default -> edgesOf(name, sites);
    };
  }

  /** The edges whose coupling a term adds to. */
  public static WeightedSet edgesOf(TermName name, Sites sites) {
    if (name.kind() == TermKind.CLASS_COUPLING) {
      return sites.edgeClasses().getOrDefault(name.source(), WeightedSet.EMPTY);
    }
    return name.source().isEmpty() ? sharedEdges(name.kind(), sites) : edge(name, sites);
  }

  private static WeightedSet row(String coordinate, LatticeSites sites) {
    int row = (int) sites.rows().indexOf(Numbers.parse(coordinate, '.'));
    Lattice lattice = sites.lattice();
    return row < 0
        ? WeightedSet.EMPTY
        : WeightedSet.range(lattice.firstSite(row), lattice.firstSite(row + 1));
  }

  private static WeightedSet sharedEdges(TermKind kind, Sites sites) {
    return kind.direction()
        .map(direction -> ((LatticeSites) sites).lattice().edges(direction))
        .orElse(WeightedSet.range(0, sites.graph().edges()));
  }

  private static WeightedSet edge(TermName name, Sites sites) {
    int source = sites.find(name.source());
    int target = sites.find(name.target());
    int edge = Math.min(source, target) < 0 ? -1 : sites.graph().edgeBetween(source, target);
    boolean astray =
        edge >= 0
            && name.kind() != TermKind.COUPLING
            && TermKind.of(((LatticeSites) sites).lattice().direction(edge)) != name.kind();
    return single(astray ? -1 : edge);
  }

  private static WeightedSet single(int index) {
    return index < 0 ? WeightedSet.EMPTY : WeightedSet.range(index, index + 1);
  }
}
