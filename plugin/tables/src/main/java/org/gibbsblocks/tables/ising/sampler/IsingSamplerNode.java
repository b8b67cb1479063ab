package org.gibbsblocks.tables.ising.sampler;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.gibbsblocks.tables.ising.model.ModelSpec;
import org.gibbsblocks.tables.ising.model.ModelTableReader;
import org.gibbsblocks.tables.ising.sites.SiteGraph;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.node.NodeInfo;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.node.Outputs;
import org.gibbsblocks.tables.node.Result;
import org.gibbsblocks.tables.node.TableNode;
import org.gibbsblocks.tables.settings.Section;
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
          a lattice (else 32 x 32) in the settings. The samples go back into Ising Exact Likelihood as they are.

          By default the draws are exact wherever that is affordable. Otherwise the node runs a \
          Markov chain that suits the model, and lengthens it until runs from different starts \
          agree. If they will not, it stops and says so.

          To fill in missing sites, connect the data as the sites table and choose the column \
          whose values are held.""",
          List.of(
              "Ising", "Potts", "simulate", "Gibbs sampler", "Swendsen-Wang", "MCMC", "imputation"),
          List.of(SamplerPorts.MODEL, SamplerPorts.SITES, IsingSettings.GRAPH),
          List.of(
              SamplerPorts.SAMPLES,
              SamplerPorts.STATISTICS,
              SamplerPorts.SUMMARY,
              SamplerPorts.TERMS),
          "Any sample, whether it is exact, each site's share of a state, and traces of samples and chains.");

  @Override
  public NodeInfo info() {
    return INFO;
  }

  @Override
  public List<Section> ownSections() {
    return IsingSamplerSettings.sections();
  }

  @Override
  public Map<OutPort, Schema> configure(Headers headers, Settings settings) {
    SiteGraph.configure(headers, settings);
    boolean hasRows = settings.get(IsingSettings.ROWS).isPresent();
    if (headers.schemas().isEmpty() && hasRows != settings.get(IsingSettings.COLUMNS).isPresent()) {
      throw (hasRows ? IsingSettings.COLUMNS : IsingSettings.ROWS)
          .about()
          .refusal("is needed too: give both sides of the lattice.");
    }
    return SamplerOutputColumns.of(headers, settings).known();
  }

  @Override
  public Result compute(Job job) {
    SamplerOutputColumns columns = SamplerOutputColumns.of(job.headers(), job.settings());
    SamplingWorkload workload = new SamplingWorkload(job);
    List<ModelSampler> simulations =
        inputs(columns, job).stream()
            .map(input -> ModelSampler.plan(input, workload, job))
            .toList();
    return new Result() {
      private final SamplerViews views = new SamplerViews(simulations.size());

      @Override
      public void write(Outputs outputs, Run run) {
        double count = simulations.size();
        TermsWriter terms = new TermsWriter(outputs.writer(SamplerPorts.TERMS), columns, job);
        for (int k = 0; k < count; k++) {
          Run part = run.part(k / count, (k + 1) / count);
          simulations.get(k).write(outputs, columns, terms, views, part);
        }
      }

      @Override
      public List<Panel> panels() {
        return views.panels();
      }
    };
  }

  private static List<SamplingInput> inputs(SamplerOutputColumns columns, Job job) {

    if (!job.headers().has(SamplerPorts.MODEL)) {
      return List.of(SamplingInput.fromSettings(SiteGraph.read(job), columns, job));
    }
    Input table = job.input(SamplerPorts.MODEL);
    List<ModelSpec> models = ModelTableReader.of(table.header(), job.settings()).read(table, job);
    Optional<SiteGraph> graph = ModelSpec.graphOf(models, job);
    List<SamplingInput> inputs = new ArrayList<>();
    for (ModelSpec model : models) {
      inputs.add(SamplingInput.read(model, graph, columns, inputs.isEmpty(), job));
    }
    return inputs;
  }
}
