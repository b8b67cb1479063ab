package org.gibbsblocks.test.knime.inside;

import static org.gibbsblocks.test.knime.inside.Example.listed;

import java.util.List;
import org.gibbsblocks.test.knime.inside.Example.Note;
import org.knime.core.data.def.DoubleCell;

/** The examples of the chain nodes. */
final class ChainExamples {
  static final List<Example> ALL =
      List.of(
          new Example("learn-sequences", ChainExamples::careers, ChainExamples::careersNotes, 0),
          new Example("chain-table", ChainExamples::table, ChainExamples::tableNotes, 1));

  private ChainExamples() {}

  private static void careers(Canvas canvas, Flow flow) throws Exception {
    Step careers = canvas.put(0, 0, "A row a person", Base.reader(flow, "careers.csv"));
    Step learner =
        canvas.put(
            1, 0.8, "View: the chain", flow.add("chain-learner").in("sequences", careers.out()));
    Step scorer = flow.add("chain-normaliser").in("potentials", learner.out("potentials"));
    canvas.put(2, 0, "Score each career", scorer.in("sequences", careers.out()));
    Step whole =
        Base.groupBy(
            flow,
            scorer.out("scores"),
            List.of("Sequence"),
            "Log prefix probability",
            DoubleCell.TYPE,
            "Minimum");
    canvas.put(3, 0, "Its log probability", whole);
    Step sorter = Base.add(flow, "preproc.sorter.SorterNodeFactory").in(1, whole.out());
    sorter.edit(
        model -> {
          model.addStringArray("incllist", "Min*(Log prefix probability)");
          model.addBooleanArray("sortOrder", true);
        });
    canvas.put(4, 0, "The unusual first", sorter);
    Step sampler = flow.add("chain-sampler").set("samples", "100");
    canvas.put(3, 1, "View: new careers", sampler.in("potentials", learner.out("potentials")));
  }

  private static List<Note> careersNotes(Flow flow) {
    Step learner = flow.step("Gibbs Chain Learner");
    Sheet summary = learner.out("summary").sheet();
    Sheet toWork = learner.out("potentials").sheet().where("State", "work");
    return List.of(
        Note.of(
            "Learn a chain from sequences",
            """
            %.0f simulated people study, work or seek work, month by month. Three of them change at random. Which three?
            Gibbs Chain Learner fits a Markov chain, the Normaliser scores each career under it, and the Sampler draws new ones.
            Execute all, then click *Gibbs Chain Learner* for its view.""",
            summary.number("Sequences", 0)),
        Note.of(
            "What it finds",
            """
            BIC chooses order %.0f: earlier months add nothing once this one is known. Of those who work, %.0f%% still do a month later; of those who seek, %.0f%% have found work.
            The table of *Sorter* begins with the people %s, whose careers the chain finds least probable. The view of *Gibbs Chain Sampler* shows what usual ones look like.""",
            summary.number("Order", 0),
            100 * toWork.where("Previous state", "work").number("Probability", 0),
            100 * toWork.where("Previous state", "seeking").number("Probability", 0),
            listed(flow.step("Sorter").out().sheet().column("Sequence").subList(0, 3))));
  }

  private static void table(Canvas canvas, Flow flow) throws Exception {
    Step lengths = Base.table(flow, "length:int", "10", "20", "25", "100", "500", "1000", "10000");
    canvas.put(0, 0, "Lengths", lengths);
    Step potentials = canvas.put(0, 1, "Potentials", Base.paperChain(flow));
    Step loop =
        Base.loopStart(flow, lengths.out())
            .edit(start -> start.addInt("default_value_integer", 10));
    canvas.put(1, 0, "For each length", loop);
    Step chain = flow.add("chain-normaliser").in(0, loop.out()).in("potentials", potentials.out());
    canvas.put(3, 0, "Length from the variable", chain.control("length", "length"));
    canvas.put(4, 0, "The table of Z", Base.loopEnd(flow, chain.out("summary")));
    Step shown = flow.add("chain-normaliser").set("length", "20");
    canvas.put(4, 1, "View: length 20", shown.in("potentials", potentials.out()));
  }

  private static List<Note> tableNotes(Flow flow) {
    Sheet table = flow.step("Loop End").out().sheet();
    Sheet overflowing = table.where("Z", "");
    Sheet ones = flow.ours().get(1).out("marginals").sheet().where("State", "1");
    return List.of(
        Note.of(
            "The normalising constant of a Gibbs chain",
            """
            Guyon and Hardouin's chain of zeros and ones: each one adds 1 to the potential, and each pair of neighbouring ones adds 0.7. Z is the sum of exp(potential) over all sequences. A loop sets the length from a flow variable.
            Execute all, then click *Loop End* for the table, and the lower *Gibbs Chain Normaliser* for its view."""),
        Note.of(
            "What it finds",
            """
            Z is %.4e at length 10, and %.4e at length 20. At length %s it is too large for a number and is missing, but Log Z is there: %.1f.
            In the view, a one has the probability %.2f in the middle of the chain and %.2f at its ends, which have only one neighbour to agree with.""",
            table.where("Length", "10").number("Z", 0),
            table.where("Length", "20").number("Z", 0),
            overflowing.column("Length").get(0),
            overflowing.number("Log Z", 0),
            ones.where("Position", "10").number("Probability", 0),
            ones.where("Position", "1").number("Probability", 0)));
  }
}
