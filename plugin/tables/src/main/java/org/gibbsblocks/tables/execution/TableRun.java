package org.gibbsblocks.tables.execution;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.data.Table;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.node.CommonSettings;
import org.gibbsblocks.tables.node.Group;
import org.gibbsblocks.tables.node.GroupedTables;
import org.gibbsblocks.tables.node.Grouping;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.node.Result;
import org.gibbsblocks.tables.node.TableNode;
import org.gibbsblocks.tables.selection.PlaceColumns;
import org.gibbsblocks.tables.selection.SelectablePorts;
import org.gibbsblocks.tables.settings.Settings;
import org.jspecify.annotations.Nullable;

/** Runs a {@link TableNode} on each group: small groups side by side, and written in order. */
final class TableRun implements NodeRun {
  private static final int BATCH_PER_THREAD = 64;
  private static final double COMPUTING_SHARE = 0.8;

  private final TableNode node;
  private final Settings settings;
  private final Grouping grouping;
  private final Map<OutPort, OutputLayout> layouts = new HashMap<>();

  TableRun(TableNode node, Settings settings, Grouping grouping) {
    this.node = node;
    this.settings = settings;
    this.grouping = grouping;
    Map<OutPort, Schema> schemas = node.configure(grouping.headers(), settings);
    for (OutPort port : node.info().outPorts()) {
      Schema own = schemas.get(port);
      if (own != null) {
        layouts.put(port, OutputLayout.of(node, port, own, grouping.columns()));
      }
    }
  }

  @Override
  public Settings settings() {
    return settings;
  }

  @Override
  public Optional<Schema> schema(OutPort port) {
    return Optional.ofNullable(layouts.get(port)).map(OutputLayout::whole);
  }

  @Override
  public Report execute(Map<InPort, Table> inputs, Destination destination, Run run) {
    GroupedTables tables = new GroupedTables(grouping, inputs, run.part(0, 0));
    OpenPorts ports =
        new OpenPorts(node, grouping.columns(), layouts, destination, tables.groups().size(), run);
    return new Execution(tables, ports).run(run);
  }

  /** A group's result, or else why it has none. */
  private record Outcome(Group group, Job job, @Nullable Result result, String failure) {}

  private final class Execution {
    private final GroupedTables tables;
    private final OpenPorts ports;
    private final Headers headers = grouping.headers();
    private final Warnings warnings = new Warnings();
    private Optional<PlaceColumns> places = Optional.empty();
    private long failures;
    private long jobsThatFit = Long.MAX_VALUE;

    Execution(GroupedTables tables, OpenPorts ports) {
      this.tables = tables;
      this.ports = ports;
    }

    Report run(Run run) {
      List<Group> groups = tables.groups();
      if (groups.isEmpty()) {
        throw new Refusal("There are no groups: the inputs with the group columns have no rows.");
      }
      double count = groups.size();
      // The first group runs alone, and shows how many results can be held at once.
      for (int done = 0, size = 1; done < groups.size(); ) {
        List<Group> batch = groups.subList(done, Math.min(groups.size(), done + size));
        Run part = run.part(done / count, (done + batch.size()) / count);
        if (batch.size() == 1) {
          runAlone(batch.get(0), part);
        } else {
          part.progress(0, "Group " + (done + 1) + " of " + groups.size());
          runTogether(batch, part.quiet());
        }
        done += batch.size();
        size = (int) Math.max(1, Math.min(jobsThatFit, BATCH_PER_THREAD * (run.threads() - 1L)));
      }
      List<String> messages = new ArrayList<>(warnings.messages());
      if (failures > 0) {
        messages.add(0, failures + " of " + groups.size() + " groups failed; Status says why.");
      }
      return ports.finish(messages, places);
    }

    private void runAlone(Group group, Run run) {
      run.job(
          own -> {
            Outcome outcome = compute(group, own.part(0, COMPUTING_SHARE));
            write(outcome, own.part(COMPUTING_SHARE, 1));
            return outcome;
          });
    }

    private void runTogether(List<Group> batch, Run run) {
      Outcome[] outcomes = new Outcome[batch.size()];
      run.parallel(batch.size(), i -> outcomes[i] = run.job(own -> compute(batch.get(i), own)));
      for (Outcome outcome : outcomes) {
        run.job(
            own -> {
              write(outcome, own);
              return outcome;
            });
      }
    }

    private Outcome compute(Group group, Run run) {
      Job job = new Job(headers, tables, settings, run, group);
      try {
        return new Outcome(group, job, node.compute(job), "");
      } catch (Refusal refusal) {
        String cause = String.valueOf(refusal.getMessage());
        if (settings.get(CommonSettings.ON_FAILURE) == CommonSettings.OnFailure.FAIL) {
          throw new Refusal(group.locate(cause));
        }
        return new Outcome(group, job, null, cause);
      }
    }

    private void write(Outcome outcome, Run run) {
      Group group = outcome.group();
      Result result = outcome.result();
      jobsThatFit = Math.min(jobsThatFit, outcome.job().run().jobsThatFit());
      if (result == null) {
        failures++;
        ports.writeFailure(group, outcome.failure());
        ports.endGroup(group, List::of);
        return;
      }
      try {
        result.write(
            ports.of(group, result.status(), outcome.job().describeRoles(node.info().inPorts())),
            run);
      } catch (Refusal refusal) {
        throw new Refusal(group.locate(String.valueOf(refusal.getMessage())));
      }
      warnings.add(group, outcome.job().warnings());
      ports.endGroup(group, result::panels);
      places = places.or(() -> placesOf(outcome.job()));
    }

    private Optional<PlaceColumns> placesOf(Job job) {
      return SelectablePorts.of(node.info())
          .map(both -> PlaceColumns.find(job, grouping, both.input(), ports.schema(both.output())));
    }
  }
}
