import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns the study's fitted models into table.md and plot.svg: {@code java Report.java FOLDER}. */
public final class Report {
  private static final String LIKELIHOOD = System.getProperty("likelihood", "exact");
  private static final List<String> ESTIMATORS = List.of(LIKELIHOOD, "pseudo-likelihood", "coding");
  private static final List<String> COLOURS = List.of("#0072b2", "#d55e00", "#009e73");
  private static final List<String> DASHES = List.of("none", "7 3", "2 3");

  private record Design(double coupling, int length) {}

  private record Strip(Design design, String sample) {}

  private record Miss(double error, boolean covered) {}

  /** One estimator's errors on the strips of a design, beside those of exact likelihood. */
  private record Errors(Design design, int estimator, List<Miss> own, List<Miss> exact) {
    double bias() {
      return mean(own, Miss::error);
    }

    double rmse() {
      return Math.sqrt(meanSquare(own));
    }

    double efficiency() {
      return meanSquare(exact) / meanSquare(own);
    }

    /** By the delta method for a ratio of means over the same strips. */
    double efficiencyError() {
      double ratio = efficiency();
      double sum = 0;
      for (int k = 0; k < own.size(); k++) {
        sum += Math.pow(square(exact.get(k)) - ratio * square(own.get(k)), 2);
      }
      return Math.sqrt(sum) / own.size() / meanSquare(own);
    }

    double coverage() {
      return mean(own, miss -> miss.covered() ? 100 : 0);
    }
  }

  /** A row of the plot: what it shows, and its axis. */
  private record Measure(
      String name, ToDoubleFunction<Errors> value, boolean logarithmic, double... ticks) {
    double height(double y) {
      return (scaled(y) - scaled(ticks[0])) / (scaled(ticks[ticks.length - 1]) - scaled(ticks[0]));
    }

    private double scaled(double y) {
      return logarithmic ? Math.log(y) : y;
    }
  }

  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[0]);
    List<Errors> coupling = errors(folder, "coupling");
    String tables =
        "### The coupling\n\n"
            + table(coupling)
            + "\n### The field\n\n"
            + table(errors(folder, "field"));
    Files.writeString(folder.resolve("table.md"), tables);
    if (coupling.stream().map(errors -> errors.design().length()).distinct().count() > 1) {
      Files.writeString(folder.resolve("plot.svg"), plot(coupling));
    }
  }

  /** On the strips for which every estimator has an estimate. */
  private static List<Errors> errors(Path folder, String term) throws IOException {
    List<Map<Strip, Miss>> misses = new ArrayList<>();
    for (String estimator : ESTIMATORS) {
      misses.add(read(folder.resolve(estimator).resolve("model.csv"), term));
    }
    Map<Design, List<Strip>> strips =
        misses.get(0).keySet().stream()
            .filter(strip -> misses.stream().allMatch(found -> found.containsKey(strip)))
            .collect(Collectors.groupingBy(Strip::design));
    List<Errors> errors = new ArrayList<>();
    strips.forEach(
        (design, shared) -> {
          List<Miss> exact = shared.stream().map(misses.get(0)::get).toList();
          for (int k = 0; k < misses.size(); k++) {
            errors.add(
                new Errors(design, k, shared.stream().map(misses.get(k)::get).toList(), exact));
          }
        });
    errors.sort(
        Comparator.comparing(
            Errors::design,
            Comparator.comparingDouble(Design::coupling).thenComparingInt(Design::length)));
    return errors;
  }

  private static Map<Strip, Miss> read(Path file, String term) throws IOException {
    List<String> lines = Files.readAllLines(file);
    List<String> header = List.of(lines.get(0).split(","));
    Map<Strip, Miss> misses = new HashMap<>();
    for (String line : lines.subList(1, lines.size())) {
      String[] cells = line.split(",", -1);
      ToDoubleFunction<String> number = name -> Double.parseDouble(cells[header.indexOf(name)]);
      if (cells[header.indexOf("Term")].equals(term)) {
        Design design =
            new Design(number.applyAsDouble("True coupling"), (int) number.applyAsDouble("Length"));
        double truth = term.equals("coupling") ? design.coupling() : 0;
        boolean covered =
            !cells[header.indexOf("Lower")].isEmpty()
                && number.applyAsDouble("Lower") <= truth
                && truth <= number.applyAsDouble("Upper");
        misses.put(
            new Strip(design, cells[header.indexOf("Sample")]),
            new Miss(number.applyAsDouble("Estimate") - truth, covered));
      }
    }
    return misses;
  }

  private static String table(List<Errors> errors) {
    StringBuilder table = new StringBuilder();
    table.append("| J | T | strips | estimator | bias | RMSE | efficiency | coverage |\n");
    table.append("|--:|--:|--:|---|--:|--:|--:|--:|\n");
    for (Errors row : errors) {
      boolean first = row.estimator() == 0;
      Design design = row.design();
      table.append(
          first
              ? format("| %s | %d | %d ", design.coupling(), design.length(), row.own().size())
              : "| | | ");
      table.append(
          format(
              "| %s | %+.4f | %.4f | %s | %.1f%% |\n",
              ESTIMATORS.get(row.estimator()),
              row.bias(),
              row.rmse(),
              first ? "1" : format("%.2f \u00b1 %.2f", row.efficiency(), row.efficiencyError()),
              row.coverage()));
    }
    return table.toString();
  }

  private static String plot(List<Errors> errors) {
    List<Measure> measures =
        List.of(
            new Measure("Bias", Errors::bias, false, -0.05, -0.025, 0, 0.025, 0.05),
            new Measure("RMSE", Errors::rmse, true, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2),
            new Measure("Relative efficiency", Errors::efficiency, false, 0, 0.25, 0.5, 0.75, 1));
    List<Double> couplings = errors.stream().map(e -> e.design().coupling()).distinct().toList();
    StringBuilder svg = new StringBuilder();
    svg.append(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 780 700' font-family='sans-serif'");
    svg.append(
        " font-size='13' text-anchor='middle'>\n<rect width='780' height='700' fill='white'/>\n");
    for (int k = 0; k < ESTIMATORS.size(); k++) {
      svg.append(line(k, format("%d,20 %d,20", 150 + 190 * k, 185 + 190 * k)));
      svg.append(
          format(
              "<text x='%d' y='24' text-anchor='start'>%s</text>\n",
              192 + 190 * k, ESTIMATORS.get(k)));
    }
    for (int column = 0; column < couplings.size(); column++) {
      double coupling = couplings.get(column);
      List<Errors> shown = errors.stream().filter(e -> e.design().coupling() == coupling).toList();
      int left = 80 + 380 * column;
      svg.append(
          format(
              "<text x='%d' y='58' font-weight='bold'>True coupling %s</text>\n",
              left + 145, coupling));
      svg.append(format("<text x='%d' y='690'>Length T</text>\n", left + 145));
      for (int row = 0; row < measures.size(); row++) {
        svg.append(format("<g transform='translate(%d %d)'>\n", left, 240 + 205 * row));
        svg.append(panel(measures.get(row), shown)).append("</g>\n");
      }
    }
    return svg.append("</svg>\n").toString();
  }

  /** 290 by 160, with its origin at the lower left. The lengths double, so they stand evenly. */
  private static String panel(Measure measure, List<Errors> errors) {
    StringBuilder svg = new StringBuilder();
    svg.append(format("<text transform='rotate(-90)' x='80' y='-52'>%s</text>\n", measure.name()));
    for (double tick : measure.ticks()) {
      double y = -160 * measure.height(tick);
      svg.append(format("<path d='M0 %.1fh290' stroke='#ddd'/>", y));
      svg.append(format("<text x='-8' y='%.1f' text-anchor='end'>%s</text>\n", y + 4, tick));
    }
    List<Integer> lengths = errors.stream().map(e -> e.design().length()).distinct().toList();
    ToDoubleFunction<Integer> x = length -> 290.0 * lengths.indexOf(length) / (lengths.size() - 1);
    for (int length : lengths) {
      svg.append(format("<text x='%.1f' y='20'>%d</text>\n", x.applyAsDouble(length), length));
    }
    for (int k = 0; k < ESTIMATORS.size(); k++) {
      int estimator = k;
      Stream<String> points =
          errors.stream()
              .filter(e -> e.estimator() == estimator)
              .map(
                  e ->
                      format(
                          "%.1f,%.1f",
                          x.applyAsDouble(e.design().length()),
                          -160 * measure.height(measure.value().applyAsDouble(e))));
      svg.append(line(k, points.collect(Collectors.joining(" "))));
    }
    return svg.toString();
  }

  private static String line(int estimator, String points) {
    return format(
        "<polyline points='%s' fill='none' stroke='%s' stroke-width='2.5' stroke-dasharray='%s'/>\n",
        points, COLOURS.get(estimator), DASHES.get(estimator));
  }

  private static double mean(List<Miss> misses, ToDoubleFunction<Miss> value) {
    return misses.stream().mapToDouble(value).average().orElseThrow();
  }

  private static double meanSquare(List<Miss> misses) {
    return mean(misses, Report::square);
  }

  private static double square(Miss miss) {
    return miss.error() * miss.error();
  }

  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
