package org.gibbsblocks.tables.settings;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Messages name settings by key. Someone who sees only a dialog knows them by their titles. */
public record DialogTerms(List<Setting<?>> settings) {
  /** A quotation, which is the user's own text; or a word, perhaps with a title in brackets. */
  private static final Pattern TERM =
      Pattern.compile("\"[^\"]*\"|([a-z]+(?:-[a-z]+)*)(?: \\(((?:[^()]|\\([^()]*\\))*)\\))?");

  /** The message, with the title before each key that could not be taken for a plain word. */
  public String of(String message) {
    return TERM.matcher(message).replaceAll(term -> Matcher.quoteReplacement(titled(term)));
  }

  private String titled(MatchResult term) {
    for (Setting<?> setting : settings) {
      About about = setting.about();
      if (about.key().equals(term.group(1))) {
        String both = "\"" + about.title() + "\" (" + about.key() + ")";
        if (about.title().equals(term.group(2))) {
          return both;
        }
        if (about.key().contains("-")) {
          return both + term.group().substring(about.key().length());
        }
      }
    }
    return term.group();
  }
}
