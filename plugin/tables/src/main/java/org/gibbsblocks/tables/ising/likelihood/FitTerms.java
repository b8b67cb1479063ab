package org.gibbsblocks.tables.ising.likelihood;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.model.Direction;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.gibbsblocks.tables.ising.dataset.Dataset;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.gibbsblocks.tables.ising.likelihood.FitSettings.Couplings;
import org.gibbsblocks.tables.ising.likelihood.FitSettings.FieldTerms;
import org.gibbsblocks.tables.ising.model.DataLayout;
import org.gibbsblocks.tables.ising.model.TermKind;
import org.gibbsblocks.tables.ising.model.TermName;
import org.gibbsblocks.tables.ising.sites.LatticeSites;
import org.gibbsblocks.tables.ising.sites.NamedSites;
import org.gibbsblocks.tables.ising.sites.SiteDesign;
import org.gibbsblocks.tables.ising.sites.Sites;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.settings.Setting;
import org.gibbsblocks.tables.settings.Settings;

/** The terms that the settings ask to be fitted. */
final class FitTerms {
  /**
   * The pairs of 1,400 items. Memory refuses most fits long before, but only once all are listed.
   */
  private static final int MOST_TERMS = 1_000_000;

  private final Dataset data;
  private final List<Sites> sites;
  private final Set<TermName> terms = new LinkedHashSet<>();

  private FitTerms(Dataset data) {
    this.data = data;
    sites = data.designs().stream().map(SiteDesign::sites).distinct().toList();
  }

  /** Fields, covariates and couplings, in this order. */
  static List<TermName> of(Dataset data, Job job) {
    if (!data.hasValues()) {
      throw job.headers()
          .get(DataSettings.DATA)
          .refusal("every value is missing. Give it some to fit.");
    }
    Settings settings = job.settings();
    FitTerms list = new FitTerms(data);
    // Several samples of named sites without a graph are a questionnaire in the long form.
    boolean longForm = data.count() > 1 && !job.headers().has(IsingSettings.GRAPH);
    boolean items =
        list.sites.get(0) instanceof NamedSites && (data.layout() == DataLayout.ITEMS || longForm);
    list.addFields(settings.get(FitSettings.FIELD_TERMS), items);
    for (String name : data.designs().get(0).covariates().keySet()) {
      list.addForStates(TermName.of(TermKind.COVARIATE, name));
    }
    data.designs()
        .get(0)
        .levels()
        .forEach(
            (name, levels) ->
                levels.keySet().stream()
                    .skip(1)
                    .forEach(
                        level ->
                            list.addForStates(new TermName(TermKind.COVARIATE, name, level, ""))));
    list.addCouplings(settings.get(FitSettings.COUPLINGS), items);
    if (list.terms.isEmpty()) {
      throw new Refusal("There is nothing to fit: field-terms and couplings are both none.");
    }
    return List.copyOf(list.terms);
  }

  private void addFields(FieldTerms choice, boolean items) {
    if (choice == FieldTerms.PER_NODE || (choice == FieldTerms.AUTO && items)) {
      for (Sites own : sites) {
        for (int site = 0; site < own.count(); site++) {
          addForStates(TermName.of(TermKind.FIELD, own.name(site)), lowestLevel(own.name(site)));
        }
      }
    } else if (choice == FieldTerms.PER_ROW) {
      for (LatticeSites own : lattices(FitSettings.FIELD_TERMS, choice)) {
        IntStream.range(0, own.count())
            .map(own.lattice()::row)
            .distinct()
            .forEach(row -> addForStates(TermName.of(TermKind.ROW_FIELD, own.rows().label(row))));
      }
    } else if (choice != FieldTerms.NONE) {
      addForStates(TermName.of(TermKind.FIELD));
    }
  }

  private void addCouplings(Couplings choice, boolean items) {
    if (choice == Couplings.NONE) {
      return;
    }
    if (sites.stream().allMatch(own -> own.graph().edges() == 0)) {
      throw new Refusal(
          "No two sites are neighbours, so there is no coupling to fit. Check the coordinates or the"
              + " graph, or set couplings to none.");
    }
    if (choice == Couplings.AUTO && sites.stream().anyMatch(own -> !own.edgeClasses().isEmpty())) {
      sites.stream()
          .flatMap(own -> own.edgeClasses().keySet().stream())
          .sorted(Keys.ORDER)
          .forEach(name -> add(TermName.of(TermKind.CLASS_COUPLING, name)));
    } else if (choice == Couplings.PER_EDGE || (choice == Couplings.AUTO && items)) {
      sites.forEach(this::addEdges);
    } else if (choice == Couplings.ANISOTROPIC) {
      List<LatticeSites> lattices = lattices(FitSettings.COUPLINGS, choice);
      for (Direction direction : Direction.values()) {
        if (lattices.stream().anyMatch(own -> own.lattice().edges(direction).size() > 0)) {
          add(TermName.of(TermKind.of(direction)));
        }
      }
    } else {
      add(TermName.of(TermKind.COUPLING));
    }
  }

  private void addEdges(Sites own) {
    Graph graph = own.graph();
    for (int edge = 0; edge < graph.edges(); edge++) {
      int first = Math.min(graph.source(edge), graph.target(edge));
      add(
          new TermName(
              TermKind.COUPLING, own.name(first), own.name(graph.across(edge, first)), ""));
    }
  }

  /** The first Potts state is the reference: its field is 0. */
  private void addForStates(TermName name) {
    addForStates(name, 0);
  }

  /** An ordinal item's reference is the lowest level that somebody chose. */
  private int lowestLevel(String site) {
    if (data.labels().spins().kind() != Spins.Kind.ORDINAL) {
      return 0;
    }
    int[] places = data.designs().stream().mapToInt(design -> design.sites().find(site)).toArray();
    return data.samples().stream()
        .filter(sample -> places[sample.design()] >= 0 && sample.frequency() > 0)
        .mapToInt(sample -> sample.states()[places[sample.design()]])
        .filter(state -> state != IsingModel.FREE)
        .min()
        .orElse(0);
  }

  private void addForStates(TermName name, int reference) {
    if (data.labels().spins().hasFieldPerState()) {
      List<String> states = data.labels().names();
      IntStream.range(0, states.size())
          .filter(state -> state != reference)
          .forEach(state -> add(name.ofState(states.get(state))));
    } else {
      add(name);
    }
  }

  private void add(TermName name) {
    terms.add(name);
    if (terms.size() > MOST_TERMS) {
      throw new Refusal(
          String.format(
              Locale.ROOT,
              "The model would have more than %,d parameters, which is the most that can be fitted."
                  + " Use fewer items, a graph of fewer edges, or isotropic couplings and a shared"
                  + " field. (If the table is a map, set layout to grid.)",
              MOST_TERMS));
    }
  }

  private List<LatticeSites> lattices(Setting<?> setting, Enum<?> choice) {
    if (!(sites.get(0) instanceof LatticeSites)) {
      throw setting
          .about()
          .refusal("can be " + Option.idOf(choice) + " only for sites with a Row and a Column.");
    }
    return sites.stream().map(LatticeSites.class::cast).toList();
  }
}
