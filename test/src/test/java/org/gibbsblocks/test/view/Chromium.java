package org.gibbsblocks.test.view;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.gibbsblocks.test.Available;

/** A headless Chromium of our own with one tab, which takes the DevTools protocol's commands. */
public final class Chromium implements AutoCloseable {
  private static final String LISTENING = "DevTools listening on ";

  // Only there to end a browser that hangs.
  private static final int PATIENCE_MINUTES = 3;

  private final Process process;
  private final WebSocket socket;
  private final Map<Integer, CompletableFuture<JsonObject>> answers = new ConcurrentHashMap<>();
  private String session = "";
  private int commands;

  public Chromium(Path profile) throws IOException {
    List<String> command = new ArrayList<>(List.of(Available.chromium().toString()));
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox");
    }
    command.addAll(
        List.of(
            "--headless",
            "--disable-gpu",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--remote-debugging-port=0",
            "--user-data-dir=" + profile));
    process = new ProcessBuilder(command).redirectErrorStream(true).start();
    socket =
        HttpClient.newHttpClient()
            .newWebSocketBuilder()
            .buildAsync(address(), new Listener())
            .join();
    String tab = call("Target.createTarget", "{url: 'about:blank'}").get("targetId").getAsString();
    session =
        call("Target.attachToTarget", "{targetId: %s, flatten: true}", tab)
            .get("sessionId")
            .getAsString();
  }

  /** Reads all that the browser prints, or it would stall. */
  private URI address() {
    CompletableFuture<URI> address = new CompletableFuture<>();
    new Thread(
            () -> {
              process
                  .inputReader()
                  .lines()
                  .filter(line -> line.startsWith(LISTENING))
                  .forEach(line -> address.complete(URI.create(line.replace(LISTENING, ""))));
              address.completeExceptionally(new IllegalStateException("Chromium did not start"));
            })
        .start();
    return address.join();
  }

  /** The parameters are lenient JSON, in which each %s stands for one of the texts. */
  public JsonObject call(String method, String parameters, String... texts) {
    String[] parts = parameters.split("%s", -1);
    StringBuilder filled = new StringBuilder(parts[0]);
    for (int i = 0; i < texts.length; i++) {
      filled.append(new Gson().toJson(texts[i])).append(parts[i + 1]);
    }
    JsonObject message = new JsonObject();
    message.addProperty("id", ++commands);
    message.addProperty("method", method);
    message.add("params", JsonParser.parseString(filled.toString()));
    if (!session.isEmpty()) {
      message.addProperty("sessionId", session);
    }
    CompletableFuture<JsonObject> pending = new CompletableFuture<>();
    answers.put(commands, pending);
    socket.sendText(message.toString(), true).join();
    JsonObject answer = pending.orTimeout(PATIENCE_MINUTES, TimeUnit.MINUTES).join();
    assertThat(answer.get("error")).as(method).isNull();
    return answer.getAsJsonObject("result");
  }

  @Override
  public void close() {
    List<ProcessHandle> children = process.descendants().toList();
    process.toHandle().destroyForcibly();
    children.forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
  }

  private final class Listener implements WebSocket.Listener {
    private final StringBuilder text = new StringBuilder();

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
      text.append(part);
      if (last) {
        JsonObject message = JsonParser.parseString(text.toString()).getAsJsonObject();
        text.setLength(0);
        if (message.has("id")) {
          answers.remove(message.get("id").getAsInt()).complete(message);
        }
      }
      return WebSocket.Listener.super.onText(from, part, last);
    }
  }
}
