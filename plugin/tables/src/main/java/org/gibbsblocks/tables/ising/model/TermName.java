package org.gibbsblocks.tables.ising.model;

import java.util.Comparator;
import java.util.List;
import org.gibbsblocks.core.ising.fit.Parameter;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Names;

/**
 * A parameter as a model table names it. A part that does not narrow it is empty. The target of a
 * text covariate is a level.
 */
public record TermName(TermKind kind, String source, String target, String state) {
  /** An order that does not depend on the order of a table's rows. */
  static final Comparator<TermName> ORDER =
      Comparator.comparing(TermName::kind)
          .thenComparing(TermName::source, Keys.ORDER)
          .thenComparing(TermName::target, Keys.ORDER)
          .thenComparing(TermName::state, Keys.ORDER);

  public static TermName of(TermKind kind) {
    return of(kind, "");
  }

  public static TermName of(TermKind kind, String source) {
    return new TermName(kind, source, "", "");
  }

  public TermName ofState(String label) {
    return new TermName(kind, source, target, label);
  }

  /** Such as "coupling a - b" or "field of state 2", for messages, charts and column names. */
  public String describe() {
    return kind.id()
        + (source.isEmpty() ? "" : " " + source)
        + (target.isEmpty() ? "" : (kind.isCoupling() ? " - " : " = ") + target)
        + (state.isEmpty() ? "" : " of state " + state);
  }

  /** The sites that it names: none, a field's site, or the ends of an edge. */
  public List<String> sites() {
    if (source.isEmpty()
        || kind == TermKind.ROW_FIELD
        || kind == TermKind.COVARIATE
        || kind == TermKind.CLASS_COUPLING) {
      return List.of();
    }
    return target.isEmpty() ? List.of(source) : List.of(source, target);
  }

  /** The same name for both ways of writing an edge. */
  TermName undirected() {
    boolean swap = kind.isCoupling() && !target.isEmpty() && Keys.ORDER.compare(source, target) > 0;
    return swap ? new TermName(kind, /* source= */ target, /* target= */ source, state) : this;
  }

  /** What the estimator's messages call it. */
  public Parameter parameter() {
    Parameter.Kind role =
        kind.isCoupling()
            ? Parameter.Kind.COUPLING
            : kind == TermKind.COVARIATE ? Parameter.Kind.COVARIATE : Parameter.Kind.FIELD;
    String quoted = Names.quote(source);
    String which;
    if (source.isEmpty()) {
      which = "";
    } else if (kind == TermKind.CLASS_COUPLING) {
      which = " " + quoted;
    } else if (kind.isCoupling()) {
      which = " between " + quoted + " and " + Names.quote(target);
    } else {
      which =
          (role == Parameter.Kind.FIELD ? " of " : " ")
              + quoted
              + (target.isEmpty() ? "" : " at the level " + Names.quote(target));
    }
    String ofState = state.isEmpty() ? "" : " for the state " + Names.quote(state);
    return new Parameter(role, "the " + kind.id() + which + ofState);
  }
}
