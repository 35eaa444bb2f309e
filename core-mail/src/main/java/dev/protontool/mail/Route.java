package dev.protontool.mail;

/** Where a new message goes. */
public enum Route {
  SEND,
  /** To Drafts instead, which needs no confirmation. */
  DRAFTS
}
