package dev.protontool.safety.shared.intake;

/** A part of a result that comes from one message, which is then where its addresses were found. */
public interface OfMessage {
  MessageName ref();
}
