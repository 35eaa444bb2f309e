package dev.protontool.safety.shared.approval;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.safety.Proposal;
import dev.protontool.safety.Proposal.Line;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Carries a proposal to another process. It is not JSON, which would slow the window's start. */
public final class ProposalCodec {
  private ProposalCodec() {}

  public static void write(DataOutputStream out, Proposal proposal) throws IOException {
    out.writeUTF(proposal.title());
    write(out, proposal.who());
    out.writeInt(proposal.doubts().size());
    for (String doubt : proposal.doubts()) {
      out.writeUTF(doubt);
    }
    write(out, proposal.what());
    write(out, proposal.folded());
  }

  public static Proposal read(DataInputStream in) throws IOException {
    String title = in.readUTF();
    List<Line> who = lines(in);
    List<String> doubts = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      doubts.add(in.readUTF());
    }
    return new Proposal(title, who, doubts, lines(in), lines(in));
  }

  private static void write(DataOutputStream out, List<Line> lines) throws IOException {
    out.writeInt(lines.size());
    for (Line line : lines) {
      byte[] value = line.value().getBytes(UTF_8);
      out.writeUTF(line.kind().name());
      out.writeUTF(line.label());
      out.writeInt(value.length);
      out.write(value);
    }
  }

  private static List<Line> lines(DataInputStream in) throws IOException {
    List<Line> lines = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      Proposal.Kind kind = Proposal.Kind.valueOf(in.readUTF());
      String label = in.readUTF();
      byte[] value = new byte[in.readInt()];
      in.readFully(value);
      lines.add(new Line(kind, label, new String(value, UTF_8)));
    }
    return lines;
  }
}
