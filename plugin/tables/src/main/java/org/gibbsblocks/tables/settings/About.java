package org.gibbsblocks.tables.settings;

import java.util.List;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Names;

/**
 * What users are told of a setting, and when.
 *
 * @param key its name on the command line and in saved workflows; never renamed
 * @param help plain text
 * @param applies where this does not hold, the setting is hidden and has its default value
 * @param unset what a dialog shows while the setting is empty
 * @param unsaved its value in a workflow that was saved before it existed; empty for the default
 * @param suggested where a dialog's field starts when an optional number is no longer automatic
 */
public record About(
    String key,
    String title,
    String help,
    boolean advanced,
    Condition applies,
    String unset,
    String unsaved,
    String suggested) {
  public static About of(String key, String title, String help) {
    return new About(key, title, help, false, Condition.always(), "", "", "");
  }

  public About asAdvanced() {
    return new About(key, title, help, true, applies, unset, unsaved, suggested);
  }

  /** For a node's own copy of a shared setting that is advanced elsewhere. */
  public About inSight() {
    return new About(key, title, help, false, applies, unset, unsaved, suggested);
  }

  public About onlyIf(Condition condition) {
    return new About(key, title, help, advanced, condition, unset, unsaved, suggested);
  }

  /** Says in a few words, such as "chosen by ICL", what leaving the setting empty means. */
  public About whenEmpty(String meaning) {
    return new About(key, title, help, advanced, applies, meaning, unsaved, suggested);
  }

  /** For a new setting whose default would change the results of nodes that are saved already. */
  public About whenNotSaved(String value) {
    return new About(key, title, help, advanced, applies, unset, value, suggested);
  }

  /** For an optional number whose least value is a poor one to start from. */
  public About suggesting(String value) {
    return new About(key, title, help, advanced, applies, unset, unsaved, value);
  }

  /** "The setting seed (Random seed) {@code problem}". */
  public Refusal refusal(String problem) {
    return new Refusal("The setting " + key + " (" + title + ") " + problem);
  }

  String single(List<String> texts) {
    if (texts.size() != 1) {
      throw refusal("takes one value.");
    }
    return Names.trim(texts.get(0));
  }
}
