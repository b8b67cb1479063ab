package org.gibbsblocks.test.ising;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.gibbsblocks.test.Available;
import org.gibbsblocks.test.Command;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Fits of real fields and questionnaires against independent programs. */
class ReferenceFitTest {
  private static final Map<String, String> TERMS =
      Map.of(
          "intercept",
          "field",
          "coupling_within_row",
          "horizontal coupling",
          "coupling_between_rows",
          "vertical coupling");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "exact_mle",
        "pseudolikelihood",
        "coding_even",
        "coding_odd",
        "pseudolikelihood_interior",
        "coding_even_interior",
        "coding_odd_interior"
      })
  void theEndiveAndPepperEstimatesAreMatched(String method) {
    for (String couplings : List.of("isotropic", "anisotropic")) {
      assertMatches(
          expected("endive", couplings, method), fit("endive", method, "--couplings=" + couplings));
    }
    assertMatches(
        expected("pepper", "isotropic_covariates", method),
        fit("pepper-f2-filled", method, "--covariates=water,leaf"));
  }

  @Test
  void thePepperFieldsMissingCovariatesAreRefusedOrFilledIn() throws IOException {
    Path original = Available.reference("ising/pepper.csv");
    // The reference also replaced one outlier, and rounded the neighbours' means to two decimals.
    Path blanked =
        Files.writeString(
            folder.resolve("pepper.csv"),
            Files.readString(original).replace("F2,5,4,1,26,", "F2,5,4,1,,"));
    String options =
        "ising-likelihood --covariates=water,leaf --group-columns=field --estimator=pseudo-likelihood --marginals=false";
    Command refused = Command.run(folder, args(options, original));
    Command filled =
        Command.ok(folder, args(options + " --missing-covariates=neighbour-mean", blanked));

    assertThat(refused.exitCode()).isEqualTo(2);
    assertThat(refused.err()).contains("\"water\"", "missing-covariates");
    assertThat(Arrays.copyOfRange(filled.numbers("model", "Estimate"), 4, 8))
        .containsExactly(
            column(expected("pepper", "isotropic_covariates", "pseudolikelihood"), "estimate"),
            within(1e-4));
  }

  @ParameterizedTest
  @ValueSource(strings = {"mobility", "verbal-aggression"})
  void aQuestionnairesEstimatesAreMatched(String name) {
    List<Map<String, String>> expected = reference(name + "-mle");
    Map<String, String> figures =
        reference("questionnaire-fits").stream()
            .filter(row -> row.get("data").equals(name))
            .findAny()
            .orElseThrow();

    Command exact = fit(name, "exact_mle", "--layout=items");
    assertThat(exact.rows("model").stream().map(row -> row.get("Source") + " " + row.get("Target")))
        .containsExactlyElementsOf(
            expected.stream().map(row -> row.get("item1") + " " + row.get("item2")).toList());
    assertThat(exact.numbers("model", "Estimate"))
        .containsExactly(column(expected, "mle"), within(1e-6));
    assertThat(exact.numbers("model", "Std. error"))
        .containsExactly(column(expected, "std_error"), within(1e-6));
    assertClose(exact.figure("Log-likelihood"), figures, "loglik_mle");
    assertClose(exact.figure("Log Z"), figures, "log_z");
    assertClose(
        exact.figure("Log-likelihood") - exact.figure("Independence statistic") / 2,
        figures,
        "loglik_independence");

    Command pseudo = fit(name, "pseudolikelihood", "--layout=items");
    assertThat(pseudo.numbers("model", "Estimate"))
        .containsExactly(column(expected, "joint_mple"), within(1e-6));
    assertClose(pseudo.figure("Objective"), figures, "max_log_pseudolikelihood");
    assertClose(pseudo.figure("Log-likelihood"), figures, "loglik_at_joint_mple");
  }

  @Test
  void aMapThatIsSmootherThanTheModelHasTheErrorOfABlockJackknife() {
    Command fit = fit("heather", "pseudolikelihood", "--value-column=Heather");

    assertThat(fit.numbers("model", "Std. error")[0]).isBetween(0.010, 0.013);
    assertThat(fit.rows("summary").get(0).get("Status")).isEqualTo("OK");
  }

  private static String[] args(String options, Path data) {
    return Stream.concat(Stream.of(options.split(" ", -1)), Stream.of("--data=" + data))
        .toArray(String[]::new);
  }

  private static void assertMatches(List<Map<String, String>> expected, Command fit) {
    Map<String, String> first = expected.get(0);
    assertThat(
            fit.rows("model").stream()
                .map(row -> row.get(row.get("Source").isEmpty() ? "Term" : "Source")))
        .containsExactlyElementsOf(
            expected.stream()
                .map(row -> TERMS.getOrDefault(row.get("parameter"), row.get("parameter")))
                .toList());
    assertThat(fit.numbers("model", "Estimate"))
        .containsExactly(column(expected, "estimate"), within(1e-6));
    assertClose(fit.figure("Objective"), first, "max_log_objective");
    if (first.get("method").equals("exact_mle")) {
      assertClose(fit.figure("Log Z"), first, "log_z");
    }
    // The reference's errors for the pseudo-likelihood are the logistic regression's, and too
    // small.
    if (!first.get("method").startsWith("pseudo")) {
      assertThat(fit.numbers("model", "Std. error"))
          .containsExactly(column(expected, "std_error"), within(1e-6));
    }
  }

  private Command fit(String data, String method, String option) {
    List<String> args =
        new ArrayList<>(
            List.of(
                "ising-likelihood",
                "--data=" + Available.reference("ising/" + data + ".csv"),
                "--marginals=false",
                option));
    if (method.startsWith("pseudo")) {
      args.add("--estimator=pseudo-likelihood");
    } else if (method.startsWith("coding")) {
      args.addAll(
          List.of("--estimator=coding", "--coding-set=" + (method.contains("even") ? 1 : 2)));
    }
    if (method.endsWith("interior")) {
      args.add("--boundary=fixed");
    }
    return Command.ok(folder, args.toArray(String[]::new));
  }

  private static List<Map<String, String>> expected(String data, String model, String method) {
    return reference(data + "-estimates").stream()
        .filter(row -> row.get("model").equals(model) && row.get("method").equals(method))
        .toList();
  }

  private static List<Map<String, String>> reference(String name) {
    return Command.read(Available.reference("ising/" + name + ".csv"));
  }

  private static double[] column(List<Map<String, String>> rows, String name) {
    return rows.stream().mapToDouble(row -> Double.parseDouble(row.get(name))).toArray();
  }

  private static void assertClose(double actual, Map<String, String> row, String column) {
    assertThat(actual).as(column).isCloseTo(Double.parseDouble(row.get(column)), within(1e-6));
  }
}
