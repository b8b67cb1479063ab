package org.gibbsblocks.tables.ising.diagnostics;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.gibbsblocks.tables.ising.likelihood.SharedDatasets;
import org.gibbsblocks.tables.ising.model.ModelSpec;
import org.gibbsblocks.tables.ising.model.ModelTableReader;
import org.gibbsblocks.tables.ising.sites.SiteGraph;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.node.NodeInfo;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.node.Result;
import org.gibbsblocks.tables.node.TableNode;
import org.gibbsblocks.tables.settings.Section;
import org.gibbsblocks.tables.settings.Settings;

/** The Ising Diagnostics node: whether a model fits its data, and how far to trust a network. */
public final class IsingDiagnosticsNode implements TableNode {
  private static final String DESCRIPTION =
      """
      Does the model fit? Connect the data and the model output of Ising Exact Likelihood. The \
      node simulates data like yours from the model, with the same gaps, and sets yours beside \
      them: prevalence, correlation by distance and direction, and cluster sizes for maps and \
      graphs; answers, sum scores, pairs and triples for questionnaires. One verdict allows for \
      the number of checks, so a true model is flagged 1 time in 20.

      For a questionnaire it also gives each item's strength, expected influence and \
      predictability. It refits the network to resampled respondents, in the way that it was \
      fitted, for each edge's bootstrap interval and inclusion share, and for the stability of the \
      centralities (the CS coefficient).""";

  @Override
  public NodeInfo info() {
    return new NodeInfo(
        "ising-diagnostics",
        "Ising Diagnostics",
        "Checks whether an Ising or Potts model fits its data, and how stable a network is.",
        DESCRIPTION,
        List.of(
            "goodness of fit",
            "simulation envelope",
            "model check",
            "correlogram",
            "bootstrap",
            "bootnet",
            "centrality",
            "stability"),
        List.of(DiagnosticsSettings.DATA, DiagnosticsSettings.MODEL, IsingSettings.GRAPH),
        DiagnosticsOutputs.PORTS,
        "The data beside the range of their simulations, for each kind of check. For a"
            + " questionnaire also the centralities, their stability, and the edges' intervals.");
  }

  @Override
  public List<Section> ownSections() {
    return DiagnosticsSettings.sections();
  }

  @Override
  public Map<OutPort, Schema> configure(Headers headers, Settings settings) {
    DiagnosticsSettings.check(settings);
    SiteGraph.configure(headers, settings);
    return DiagnosticsOutputs.schemas(modelTable(headers, settings).modelColumn());
  }

  @Override
  public Result compute(Job job) {

    ModelTableReader table = modelTable(job.headers(), job.settings());
    List<ModelSpec> models = table.read(job.input(DiagnosticsSettings.MODEL), job);
    SharedDatasets datasets = new SharedDatasets(job, ModelSpec.graphOf(models, job));
    List<ModelDiagnosis> diagnoses = new ArrayList<>();
    double count = models.size();
    for (ModelSpec model : models) {
      String which =
          model.name().isEmpty() ? "" : "For the model " + Names.quote(model.name()) + ": ";
      Run part = job.run().part(diagnoses.size() / count, (diagnoses.size() + 1) / count);
      try {
        ModelDiagnoser diagnoser =
            new ModelDiagnoser(job, model, datasets.read(model), text -> job.warn(which + text));
        diagnoses.add(part.job(diagnoser::run));
      } catch (Refusal refusal) {
        throw which.isEmpty() ? refusal : new Refusal(which + refusal.getMessage());
      }
    }
    return new DiagnosticsResult(diagnoses, table.modelColumn().isPresent());
  }

  private static ModelTableReader modelTable(Headers headers, Settings settings) {
    return ModelTableReader.of(headers.get(DiagnosticsSettings.MODEL), settings);
  }
}
