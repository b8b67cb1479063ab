package org.gibbsblocks.tables.isinglikelihood;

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
import org.gibbsblocks.tables.ising.ModelSpec;
import org.gibbsblocks.tables.ising.ModelTable;
import org.gibbsblocks.tables.ising.Network;
import org.gibbsblocks.tables.ising.TermName;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.node.NodeInfo;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.node.Result;
import org.gibbsblocks.tables.node.TableNode;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.settings.Setting;
import org.gibbsblocks.tables.settings.Settings;

/** The Ising Exact Likelihood node: fits a model to data, or evaluates the models it is given. */
public final class IsingLikelihoodNode implements TableNode {
  private static final String DESCRIPTION =
      """
      Measures how strongly neighbours agree: diseased plants in a field, occupied cells of a map, \
      or the yes/no answers of a questionnaire. The model is P(x) = exp(Σ h x_i + Σ J x_i x_j) / Z, \
      where the field h is a site's own leaning and the coupling J ties each pair of neighbours. \
      With more than two states it is the Potts model.

      Connect data to fit the model. The likelihood, its constant Z and the standard errors are \
      exact for lattices up to about 22 sites wide and of any length, and for up to 25 items. \
      Missing values are summed over. Larger problems take the pseudo-likelihood, coding or Monte \
      Carlo estimator.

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
        List.of(Plan.MODEL_OUT, Plan.SUMMARY, Plan.SITES, Plan.SAMPLES),
        "The estimates with their intervals; maps of the data, the fitted probabilities and the"
            + " residuals; the couplings between items; and the likelihood of each of several"
            + " models.");
  }

  @Override
  public List<Setting<?>> ownSettings() {
    List<Setting<?>> settings =
        new ArrayList<>(
            List.of(
                DataSettings.LAYOUT,
                DataSettings.VALUE_COLUMN,
                DataSettings.ITEM_COLUMNS,
                DataSettings.FREQUENCY_COLUMN,
                DataSettings.POSITIVE_VALUE,
                DataSettings.COVARIATES,
                DataSettings.ROWS,
                DataSettings.COLUMNS,
                IsingSettings.SPINS,
                DataSettings.STATES,
                IsingSettings.NEIGHBOURS,
                IsingSettings.BOUNDARY,
                FitSettings.COUPLINGS,
                FitSettings.FIELD_TERMS,
                FitSettings.ESTIMATOR,
                FitSettings.CODING_SET,
                FitSettings.DRAWS,
                FitSettings.PENALTY,
                FitSettings.PENALTY_WEIGHT,
                FitSettings.SEED,
                DataSettings.MISSING_COVARIATES,
                FitSettings.MARGINALS));
    settings.addAll(DataSettings.SITE_COLUMNS.settings());
    settings.addAll(List.of(IsingSettings.SOURCE_COLUMN, IsingSettings.TARGET_COLUMN));
    return settings;
  }

  @Override
  public Map<OutPort, Schema> configure(Headers headers, Settings settings) {
    if (!headers.has(DataSettings.DATA) && !headers.has(DataSettings.MODEL)) {
      throw new Refusal("Connect data to fit a model to, a model to evaluate, or both.");
    }
    Network.configure(headers, settings);
    if (headers.has(DataSettings.MODEL)) {
      Optional<Field> names =
          ModelTable.of(headers.get(DataSettings.MODEL), settings).modelColumn();
      return new Plan(names, ExpectedColumns.ofEvaluation(headers, settings)).schemas();
    }
    FitSettings.options(settings);
    Header header = headers.get(DataSettings.DATA);
    DataColumns columns =
        DataColumns.resolve(
            new ColumnRoles(header, settings),
            headers,
            settings,
            FitSettings.outline(header, settings),
            warning -> {});
    return new Plan(Optional.empty(), ExpectedColumns.ofFit(columns)).schemas();
  }

  @Override
  public Set<String> groupableColumns() {
    return Set.of(Plan.SAMPLE_COLUMN);
  }

  @Override
  public Result compute(Job job) {
    Optional<Network> graph = Network.read(job);
    return job.headers().has(DataSettings.MODEL) ? evaluate(job, graph) : fit(job, graph);
  }

  private static Result fit(Job job, Optional<Network> graph) {
    Settings settings = job.settings();
    ColumnRoles roles = job.roles(DataSettings.DATA);
    ModelSpec outline = FitSettings.outline(roles.header(), settings);

    DataColumns columns = DataColumns.resolve(roles, job.headers(), settings, outline, job::warn);
    Plan outputs = new Plan(Optional.empty(), ExpectedColumns.ofFit(columns));
    Dataset data =
        new DataReader(job, outline, graph, FitSettings.suggestLattice(settings)).read(columns);
    List<TermName> terms = FitTerms.of(data, job);
    Analysis fit = Fitting.fit(outline, terms, data, job);
    return new LikelihoodResult(job, outputs, List.of(fit));
  }

  private static Result evaluate(Job job, Optional<Network> graph) {
    Input input = job.input(DataSettings.MODEL);
    ModelTable table = ModelTable.of(input.header(), job.settings());
    List<ModelSpec> models = table.read(input, job);
    SharedDatasets datasets = new SharedDatasets(job, graph);
    List<Analysis> analyses = new ArrayList<>();
    double count = models.size();
    for (ModelSpec model : models) {
      Run part = job.run().part(analyses.size() / count, (analyses.size() + 1) / count);
      try {
        analyses.add(new Evaluating(job, datasets, model).run(part));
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
    return new LikelihoodResult(job, new Plan(table.modelColumn(), columns), analyses);
  }
}
