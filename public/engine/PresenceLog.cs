// A playtest's log, which Ballast lays over its timeline and fits the player model to.

using System;
using System.IO;

namespace Ballast
{
    /// <summary>Writes a director's time and presence as CSV. Dispose of it to close the file.</summary>
    public sealed class PresenceLog : IDisposable
    {
        readonly SpawnDirector director;
        readonly TextWriter writer;
        readonly double every;
        double nextRow;

        /// <param name="every">The seconds between rows. A tick writes one row at most.</param>
        public PresenceLog(SpawnDirector director, TextWriter writer, double every = 0.5)
        {
            this.director = director;
            this.writer = writer;
            this.every = every;
            writer.Write("time,presence\n");
            WriteIfDue();
            director.Ticked += WriteIfDue;
        }

        public void Dispose()
        {
            director.Ticked -= WriteIfDue;
            writer.Dispose();
        }

        void WriteIfDue()
        {
            if (director.Time < nextRow - 1e-6) return;
            nextRow += every;
            // A running sum of fractions can end just below zero.
            double presence = Math.Max(director.Presence, 0);
            writer.Write(FormattableString.Invariant($"{director.Time:0.####},{presence:0.######}\n"));
        }
    }
}
