package org.gibbsblocks.tables.isingsampler;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.gibbsblocks.tables.ising.ModelRow;
import org.gibbsblocks.tables.ising.ModelSpec;
import org.gibbsblocks.tables.ising.ModelTable;
import org.gibbsblocks.tables.ising.Network;
import org.gibbsblocks.tables.ising.StateSpec;
import org.gibbsblocks.tables.ising.TermKind;
import org.gibbsblocks.tables.ising.TermName;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.node.NodeInfo;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.node.Outputs;
import org.gibbsblocks.tables.node.Result;
import org.gibbsblocks.tables.node.TableNode;
import org.gibbsblocks.tables.settings.Setting;
import org.gibbsblocks.tables.settings.Settings;
import org.gibbsblocks.tables.view.Panel;

/** The Ising Sampler: draws maps or answers from an Ising or Potts model. */
public final class IsingSamplerNode implements TableNode {
  private static final NodeInfo INFO =
      new NodeInfo(
          "ising-sampler",
          "Ising Sampler",
          "Draws samples from an Ising or Potts model, and fills in missing sites.",
          """
          Simulates maps on a lattice, states on a graph or answers to a questionnaire. Connect \
          the model output of Ising Exact Likelihood, or give a field, a coupling and the size of \
          a lattice in the dialog. The samples go back into Ising Exact Likelihood as they are.

          By default the draws are exact wherever that is affordable. Otherwise the node runs a \
          Markov chain that suits the model, and lengthens it until runs from different starts \
          agree. If they will not, it stops and says so.

          To fill in missing sites, connect the data as the sites table and choose their column \
          under "Hold sites at the values in".""",
          List.of(
              "Ising", "Potts", "simulate", "Gibbs sampler", "Swendsen-Wang", "MCMC", "imputation"),
          List.of(SamplerPorts.MODEL, SamplerPorts.SITES, IsingSettings.GRAPH),
          List.of(
              SamplerPorts.SAMPLES,
              SamplerPorts.STATISTICS,
              SamplerPorts.SUMMARY,
              SamplerPorts.TERMS),
          "The first samples, each site's share of a state, and traces of samples and chains.");

  @Override
  public NodeInfo info() {
    return INFO;
  }

  @Override
  public List<Setting<?>> ownSettings() {
    return SamplerSettings.all();
  }

  @Override
  public Map<OutPort, Schema> configure(Headers headers, Settings settings) {
    Network.configure(headers, settings);
    if (headers.schemas().isEmpty()) {
      for (var side : List.of(IsingSettings.ROWS, IsingSettings.COLUMNS)) {
        if (settings.get(side).isEmpty()) {
          throw side.about()
              .refusal("is needed. Give the lattice's size, or connect a model or its sites.");
        }
      }
    }
    return OutputColumns.of(headers, settings).known();
  }

  @Override
  public Result compute(Job job) {
    OutputColumns columns = OutputColumns.of(job.headers(), job.settings());
    Optional<Network> graph = Network.read(job);
    List<ModelSpec> models =
        job.find(SamplerPorts.MODEL)
            .map(input -> ModelTable.of(input.header()).read(input, job))
            .orElseGet(() -> List.of(fromSettings(job)));
    Workload workload = new Workload(job);
    List<Simulation> simulations = new ArrayList<>();
    for (ModelSpec model : models) {
      simulations.add(Simulation.plan(Scene.read(model, graph, columns, job), workload, job));
    }
    return new Result() {
      private List<Panel> panels = List.of();

      @Override
      public void write(Outputs outputs, Run run) {
        double count = simulations.size();
        TermRows terms = new TermRows(outputs.writer(SamplerPorts.TERMS), columns, job);
        for (int k = 0; k < count; k++) {
          Run part = run.part(k / count, (k + 1) / count);
          SamplerView view = simulations.get(k).write(outputs, columns, terms, part);
          panels = k == 0 ? view.panels() : panels;
        }
      }

      @Override
      public List<Panel> panels() {
        return panels;
      }
    };
  }

  private static ModelSpec fromSettings(Job job) {
    StateSpec states = ModelSpec.of(List.of(), job).states();
    String favoured = states.isPotts() ? states.resolve().names().get(0) : "";
    ModelRow coupling =
        ModelRow.of(TermName.of(TermKind.COUPLING), job.get(SamplerSettings.COUPLING));
    double field = job.get(SamplerSettings.FIELD);
    // A field of 0 would only force the label 1 on a Potts model whose held sites name its states.
    return ModelSpec.of(
        field == 0 && states.isPotts()
            ? List.of(coupling)
            : List.of(ModelRow.of(TermName.of(TermKind.FIELD).ofState(favoured), field), coupling),
        job);
  }
}
