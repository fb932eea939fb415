import { type Message, MessageError } from "../messages/mod.ts";

/** Why a text cannot be read as XML, and where. */
export class XmlFault extends MessageError {
  constructor(readonly offset: number, reason: Message) {
    super(reason);
  }
}
