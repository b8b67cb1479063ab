package org.gibbsblocks.test.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.gibbsblocks.cli.Main;
import org.gibbsblocks.test.Command;
import org.gibbsblocks.test.Program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class PictureOptionTest {
  @TempDir Path folder;

  @Test
  void thePictureIsWrittenOnlyIfItIsAskedFor() throws IOException {
    Path picture = folder.resolve("picture.png");
    Command.ok(folder, "sbm-sampler", "--size=30");
    assertThat(picture).doesNotExist();
    Command.ok(folder, "sbm-sampler", "--size=30", "--picture");
    assertThat(ImageIO.read(picture.toFile()).getWidth()).isEqualTo(1600);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aServerWithoutFontsOrADisplayStillGetsIt() throws IOException {
    Path noFonts = Files.writeString(folder.resolve("fonts.conf"), "<fontconfig></fontconfig>");
    Program program =
        Program.ok(
            folder,
            List.of(
                "env",
                "FONTCONFIG_FILE=" + noFonts,
                "DISPLAY=",
                Program.JAVA,
                "-Duser.home=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "sbm-sampler",
                "--size=30",
                "--picture",
                "--out=out"));
    assertThat(program.err()).contains("no font");
    assertThat(ImageIO.read(folder.resolve("out/picture.png").toFile()).getWidth()).isEqualTo(1600);
  }
}
