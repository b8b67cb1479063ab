package org.gibbsblocks.tables.view.json;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.view.Panel;

/** Writes the JSON that the page draws. Saved workflows hold it, so its names only ever grow. */
final class ViewJson {
  private static final int LONGEST_TEXT = 400;
  private static final int LONGEST_UNPACKED = 4096;

  /** Higher levels take several times as long on maps, and save a fifth. */
  private static final int PACKING_LEVEL = 2;

  /** What packs better than this is charged as if it did not, which bounds the time too. */
  private static final int BEST_PACKING = 6;

  // Gson escapes <, > and &, so that no text of a user's can end the script element.
  static final Gson GSON =
      new GsonBuilder()
          .serializeNulls()
          .registerTypeAdapter(Double.class, (JsonSerializer<Double>) (x, type, context) -> real(x))
          .registerTypeAdapter(String.class, (JsonSerializer<String>) (x, type, context) -> text(x))
          .registerTypeAdapter(float[].class, new ShadesAdapter())
          .create();

  /** A chart's JSON, and what it takes of the page's room. */
  record Chart(JsonObject json, long bytes) {}

  private ViewJson() {}

  /** A large chart is deflated into "packed", with only its kind, title and note beside that. */
  static Chart of(Panel chart) {
    String whole = GSON.toJson(chart);
    JsonObject json = new JsonObject();
    if (whole.length() <= LONGEST_UNPACKED) {
      json = JsonParser.parseString(whole).getAsJsonObject();
    } else {
      json.add("title", text(chart.title()));
      json.add("note", text(chart.note()));
      json.addProperty("packed", packed(whole));
    }
    json.addProperty("kind", chart.getClass().getSimpleName());
    return new Chart(json, Math.max(bytes(json), whole.length() / BEST_PACKING));
  }

  /** With its comma. */
  static long bytes(JsonElement json) {
    return GSON.toJson(json).getBytes(StandardCharsets.UTF_8).length + 1L;
  }

  private static String packed(String json) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Deflater deflater = new Deflater(PACKING_LEVEL);
    try (OutputStream out = new DeflaterOutputStream(bytes, deflater)) {
      out.write(json.getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      deflater.end();
    }
    return Base64.getEncoder().withoutPadding().encodeToString(bytes.toByteArray());
  }

  static JsonElement real(double value) {
    return Double.isFinite(value) ? new JsonPrimitive(value) : JsonNull.INSTANCE;
  }

  static JsonElement text(String value) {
    return new JsonPrimitive(Names.shorten(value, LONGEST_TEXT));
  }

  /** Four digits for a colour; up to seven for large values, such as close log-likelihoods. */
  private static final class ShadesAdapter extends TypeAdapter<float[]> {
    @Override
    public void write(JsonWriter out, float[] values) throws IOException {
      if (values.length > LONGEST_UNPACKED && writeAsBits(out, values)) {
        return;
      }
      StringBuilder array = new StringBuilder("[");
      // The means of a sparse matrix have few distinct values.
      Map<Float, String> printed = new HashMap<>();
      for (float value : values) {
        if (value == (int) value) {
          array.append((int) value).append(',');
        } else {
          array
              .append(
                  Float.isFinite(value)
                      ? printed.computeIfAbsent(value, ShadesAdapter::rounded)
                      : "null")
              .append(',');
        }
      }
      array.setLength(Math.max(1, array.length() - 1));
      out.jsonValue(array.append(']').toString());
    }

    /** Where all are 0 or 1, as in a sample of spins: lowest bit first, in Base64. */
    private static boolean writeAsBits(JsonWriter out, float[] values) throws IOException {
      byte[] bits = new byte[values.length / Byte.SIZE + 1];
      for (int i = 0; i < values.length; i++) {
        int bit = (int) values[i];
        if ((bit & 1) != values[i]) {
          return false;
        }
        bits[i / Byte.SIZE] |= (byte) (bit << (i % Byte.SIZE));
      }
      out.beginObject().name("length").value(values.length);
      out.name("bits").value(Base64.getEncoder().withoutPadding().encodeToString(bits)).endObject();
      return true;
    }

    private static String rounded(float value) {
      int magnitude = (int) Math.floor(Math.log10(Math.abs(value)));
      int decimals = Math.max(3 - magnitude, Math.min(2, 6 - magnitude));
      long digits = Math.round(value * Math.pow(10, decimals));
      // A label drops one more digit, and a last 5 would not say which way to round.
      return Math.abs(digits) % 10 == 5
          ? Float.toString(value)
          : BigDecimal.valueOf(digits, decimals).stripTrailingZeros().toString();
    }

    @Override
    public float[] read(JsonReader in) {
      throw new UnsupportedOperationException("only the page reads a view");
    }
  }
}
