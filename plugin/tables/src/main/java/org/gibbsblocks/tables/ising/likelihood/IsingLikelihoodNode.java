package org.gibbsblocks.tables.ising.likelihood;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.gibbsblocks.tables.ising.dataset.DataReader;
import org.gibbsblocks.tables.ising.dataset.Dataset;
import org.gibbsblocks.tables.ising.layout.DataColumns;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.gibbsblocks.tables.ising.layout.ExpectedColumns;
import org.gibbsblocks.tables.ising.model.ModelSpec;
import org.gibbsblocks.tables.ising.model.ModelTableReader;
import org.gibbsblocks.tables.ising.model.TermName;
import org.gibbsblocks.tables.ising.sites.SiteGraph;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.node.NodeInfo;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.node.Result;
import org.gibbsblocks.tables.node.TableNode;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.settings.Section;
import org.gibbsblocks.tables.settings.Settings;

/** The Ising Exact Likelihood node: fits a model to data, or evaluates the models it is given. */
public final class IsingLikelihoodNode implements TableNode {
  private static final String DESCRIPTION =
      """
      Measures how strongly neighbours agree: diseased plants in a field, occupied cells of a map, \
      or the answers to a questionnaire. The model is P(x) = exp(Σ h x_i + Σ J x_i x_j) / Z, \
      where the field h is a site's own leaning and the coupling J ties each pair of neighbours. \
      Ordered answers enter by their levels, and classes without an order by the Potts model.

      Connect data to fit the model. The likelihood, its constant Z and the standard errors are \
      exact for narrow maps and for up to 25 items. Wider maps take a compressed sum, which states \
      its error, and longer questionnaires take the pseudo-likelihood. Missing values are summed \
      over.

      Connect a model as well to evaluate it on the data instead, or a model alone for its Log Z \
      and the probabilities of its sites.""";

  @Override
  public NodeInfo info() {
    return new NodeInfo(
        "ising-likelihood",
        "Ising Exact Likelihood",
        "Fits or evaluates an Ising or Potts model of a map, a graph or a questionnaire.",
        DESCRIPTION,
        List.of(
            "autologistic",
            "Potts",
            "Markov random field",
            "spatial",
            "network psychometrics",
            "partition function",
            "pseudo-likelihood"),
        List.of(DataSettings.DATA, DataSettings.MODEL, IsingSettings.GRAPH),
        List.of(
            LikelihoodOutputs.MODEL_OUT,
            LikelihoodOutputs.SUMMARY,
            LikelihoodOutputs.SITES,
            LikelihoodOutputs.SAMPLES),
        "The estimates with their intervals; maps of the data, the fitted probabilities and the"
            + " residuals; the network of items; and the likelihood of each of several"
            + " models.");
  }

  @Override
  public List<Section> ownSections() {
    return List.of(
        Section.of("Data", DataSettings.LAYOUT)
            .and(DataSettings.PLACE_COLUMNS)
            .and(
                List.of(
                    DataSettings.VALUE_COLUMN,
                    DataSettings.ITEM_COLUMNS,
                    DataSettings.FREQUENCY_COLUMN,
                    DataSettings.POSITIVE_VALUE)),
        IsingSettings.GRAPH_COLUMNS,
        Section.of("Lattice", IsingSettings.NEIGHBOURS, IsingSettings.BOUNDARY),
        Section.of(
            "Model",
            DataSettings.ROWS,
            DataSettings.COLUMNS,
            IsingSettings.SPINS,
            DataSettings.STATES,
            FitSettings.COUPLINGS,
            FitSettings.FIELD_TERMS,
            DataSettings.COVARIATES,
            DataSettings.MISSING_COVARIATES),
        Section.of(
            "Estimation",
            FitSettings.ESTIMATOR,
            FitSettings.TOLERANCE,
            FitSettings.CODING_SET,
            FitSettings.DRAWS,
            FitSettings.SEED,
            FitSettings.MARGINALS),
        Section.of(
            "Penalty",
            FitSettings.PENALTY,
            FitSettings.PENALTY_WEIGHT,
            FitSettings.EBIC_GAMMA,
            FitSettings.EDGE_RULE),
        Section.of("Comparison of groups", DataSettings.COMPARE_COLUMN, FitSettings.PERMUTATIONS));
  }

  @Override
  public Map<OutPort, Schema> configure(Headers headers, Settings settings) {
    if (!headers.has(DataSettings.DATA) && !headers.has(DataSettings.MODEL)) {
      throw new Refusal("Connect data to fit a model to, a model to evaluate, or both.");
    }
    SiteGraph.configure(headers, settings);
    if (headers.has(DataSettings.MODEL)) {
      Optional<Field> names =
          ModelTableReader.of(headers.get(DataSettings.MODEL), settings).modelColumn();
      return new LikelihoodOutputs(names, ExpectedColumns.ofEvaluation(headers, settings), false)
          .schemas();
    }
    FitSettings.options(settings);
    Header header = headers.get(DataSettings.DATA);
    ModelSpec outline = FitSettings.outline(header, settings);
    DataColumns columns =
        DataColumns.resolve(
            new ColumnRoles(header, settings), headers, settings, outline, warning -> {});
    return outputsOfFit(outline, header, columns).schemas();
  }

  private static LikelihoodOutputs outputsOfFit(
      ModelSpec outline, Header data, DataColumns columns) {
    Optional<Field> groups = outline.fitted().groupColumn(data);
    return new LikelihoodOutputs(groups, ExpectedColumns.ofFit(columns), groups.isPresent());
  }

  @Override
  public Set<String> groupableColumns() {
    return Set.of(LikelihoodOutputs.SAMPLE_COLUMN);
  }

  @Override
  public Result compute(Job job) {
    return job.headers().has(DataSettings.MODEL) ? evaluate(job) : fit(job, SiteGraph.read(job));
  }

  private static Result fit(Job job, Optional<SiteGraph> graph) {
    Settings settings = job.settings();
    ColumnRoles roles = job.roles(DataSettings.DATA);
    ModelSpec outline = FitSettings.outline(roles.header(), settings);

    DataColumns columns = DataColumns.resolve(roles, job.headers(), settings, outline, job::warn);
    LikelihoodOutputs outputs = outputsOfFit(outline, roles.header(), columns);
    Dataset data =
        new DataReader(job, outline, graph, FitSettings.suggestLattice(settings)).read(columns);
    List<TermName> terms = FitTerms.of(data, job);
    if (outputs.compares()) {
      ComparedGroups groups = ComparedGroups.fit(outline, terms, data, job);
      return new LikelihoodResult(job, outputs, groups.fits(), Optional.of(groups.difference()));
    }
    ModelAnalysis fit = DatasetFitter.fit(outline, terms, data, job, job.run().part(0.1, 1));
    return new LikelihoodResult(job, outputs, List.of(fit), Optional.empty());
  }

  private static Result evaluate(Job job) {
    Input input = job.input(DataSettings.MODEL);
    ModelTableReader table = ModelTableReader.of(input.header(), job.settings());
    List<ModelSpec> models = table.read(input, job);
    SharedDatasets datasets = new SharedDatasets(job, ModelSpec.graphOf(models, job));
    List<ModelAnalysis> analyses = new ArrayList<>();
    double count = models.size();
    for (ModelSpec model : models) {
      Run part = job.run().part(analyses.size() / count, (analyses.size() + 1) / count);
      try {
        analyses.add(new DatasetEvaluator(job, datasets, model).run(part));
      } catch (Refusal refusal) {
        throw model.name().isEmpty()
            ? refusal
            : new Refusal(
                "For the model " + Names.quote(model.name()) + ": " + refusal.getMessage());
      }
    }
    ExpectedColumns columns =
        ExpectedColumns.ofEvaluation(job.headers(), job.settings())
            .settledBy(
                analyses.stream()
                    .map(
                        analysis ->
                            analysis.data().flatMap(Dataset::rows).map(Dataset.SourceRows::columns))
                    .toList());
    return new LikelihoodResult(
        job,
        new LikelihoodOutputs(table.modelColumn(), columns, false),
        analyses,
        Optional.empty());
  }
}
