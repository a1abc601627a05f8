/** The one view that every phone in the audience is sent. */
export interface CrowdView {
  rehearsal: boolean;
}
