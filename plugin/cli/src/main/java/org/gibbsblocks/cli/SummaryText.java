package org.gibbsblocks.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import org.gibbsblocks.tables.data.MemoryTable;
import org.gibbsblocks.tables.execution.Report;

/** Prints a summary: each row as a list of its figures. */
final class SummaryText {
  private SummaryText() {}

  static void print(Report report, PrintWriter out) {
    MemoryTable summary = report.summary();
    List<String> names = summary.schema().names();
    int width = names.stream().mapToInt(String::length).max().orElse(0);
    summary.forEach(
        row -> {
          if (row.number() > 1) {
            out.println();
          }
          for (int column = 0; column < names.size(); column++) {
            if (!row.cell(column).isMissing()) {
              out.printf("%-" + width + "s  %s%n", names.get(column), row.cell(column).text());
            }
          }
        });
    long more = report.summaryRows() - summary.rowBound();
    if (more > 0) {
      out.printf(Locale.ROOT, "%n%d more rows are in summary.csv.%n", more);
    }
  }
}
