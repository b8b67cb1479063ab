package org.gibbsblocks.test.knime.inside;

import java.awt.Image;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** Builds the example workflows and has KNIME export them. */
public final class Examples {
  private static final int PICTURE_WIDTH = 480;

  private Examples() {}

  static List<Example> all() {
    return Stream.of(NetworkExamples.ALL, IsingExamples.ALL, ChainExamples.ALL)
        .flatMap(List::stream)
        .toList();
  }

  /** Takes the folder for the .knwf files, and optionally the names of those to write. */
  public static void main(String[] args) throws Exception {
    for (Example example : all()) {
      if (args.length == 1 || List.of(args).contains(example.name())) {
        write(example, Path.of(args[0]));
      }
    }
  }

  /**
   * One copy runs, for the notes and pictures. Another is exported, so that it holds nothing of a
   * run.
   */
  private static void write(Example example, Path folder) throws Exception {
    Canvas trial = example.draw();
    Canvas fresh = example.draw();
    try (Flow flow = trial.flow()) {
      flow.run();
      List<Example.Note> notes = example.notes().of(flow);
      for (Canvas canvas : List.of(trial, fresh)) {
        canvas.annotate(notes);
        canvas.flow().save();
      }
      // KNIME draws the preview as it saves, and gives nodes that have not run red lights.
      Files.copy(
          flow.folder().resolve(Flow.PREVIEW),
          fresh.flow().folder().resolve(Flow.PREVIEW),
          StandardCopyOption.REPLACE_EXISTING);
      fresh.flow().pack(folder.resolve(example.name() + ".knwf"), false);

      Step pictured = flow.ours().get(example.pictured()).withPort("Picture");
      flow.run();
      Path pictures = Files.createDirectories(folder.resolve("pictures"));
      ImageIO.write(
          small(OptionalPortsTest.pictureOf(pictured)),
          "png",
          pictures.resolve(example.name() + ".png").toFile());
    }
  }

  private static BufferedImage small(BufferedImage picture) {
    int height = PICTURE_WIDTH * picture.getHeight() / picture.getWidth();
    BufferedImage small = new BufferedImage(PICTURE_WIDTH, height, BufferedImage.TYPE_INT_RGB);
    small
        .createGraphics()
        .drawImage(
            picture.getScaledInstance(PICTURE_WIDTH, height, Image.SCALE_AREA_AVERAGING),
            0,
            0,
            null);
    return small;
  }
}
