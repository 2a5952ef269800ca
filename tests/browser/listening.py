"""Renders the client's sounds offline in a browser, and measures them."""

from base64 import b64decode
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from cuckoo.party.state import pacing

ART = Path(__file__).parents[2] / "src/cuckoo/web/art"
RATE = 48_000

BRISK = pacing.HOST_PACES["brisk"]


def beat(kind, has_pack=False):
    return pacing.beats([kind], BRISK, has_pack)[kind] / 1000


# In LUFS. Asides, which can come at any time, stay under the play, and that under its climaxes.
ASIDE, PLAY, CLIMAX = -25, -19, -15
# Each sound's loudness, and the seconds that it has at the briskest pace.
AIMS = {
    "tick": (ASIDE, 0.25),
    "react": (ASIDE, 0.25),
    "face": (ASIDE, 0.25),
    "quip": (ASIDE, 0.25),
    "hush": (ASIDE, beat("showdown") * 0.45),
    "join": (PLAY, 0.5),
    "chime": (PLAY, 1.0),
    "deal": (PLAY, beat("deal")),
    "knock": (PLAY, beat("keep")),
    "swap": (PLAY, beat("swap")),
    "deflect": (PLAY, beat("refuse")),
    "drumroll": (PLAY, beat("draw")),
    "flip": (PLAY, beat("face_up")),
    "announce": (PLAY, beat("announce")),
    "suspense": (PLAY, beat("suspense")),
    "lose": (PLAY, beat("lose")),
    "crack": (PLAY, beat("lose") / 2),
    "fall": (PLAY, beat("out")),
    "free_ride": (PLAY, beat("free_ride")),
    "swish": (PLAY, beat("strike", True) * 0.25),
    "hop": (PLAY, beat("pass", True) * 0.6),
    "rewind": (PLAY, beat("undo", True)),
    "sink": (PLAY, beat("pay_sunk", True)),
    "rap": (PLAY, beat("face_up", True) * 0.7),
    "cry": (CLIMAX, beat("refuse", True)),
    "blow": (CLIMAX, beat("strike", True) * 0.6),
    "cuckoo": (CLIMAX, beat("block")),
    "block": (CLIMAX, beat("block") * 0.52),
    "bluff": (CLIMAX, pacing.ENCORE * BRISK),
    "duel": (CLIMAX, beat("duel")),
    "podium": (CLIMAX, beat("win")),
}
CROWD = [(name, 0, 0) for name in ("react", "face", "join", "tick")] * 26
# Each cue is a sound, its start and its step.
PILE_UPS = {
    "slam": [("cuckoo", 0, 0), ("block", beat("block") * 0.48, 0), ("chime", 0.5, 0)],
    "25 swaps": [("swap", step * beat("swap"), step) for step in range(25)],
    "a loss": [("lose", 0, 0), ("crack", 0, 0), ("quip", 0, 0), ("bluff", 0, 0), *CROWD],
    "going out": [("cuckoo", 0, 0), ("fall", 0, 0), ("crack", 0, 0), *CROWD],
    "the ending": [("chime", 0, 0), ("podium", 0, 0), *CROWD],
    "26 at once": CROWD,
}

RENDER = """async ([[source, answers], takes, rate]) => {
    const address = (text) => `data:text/javascript,${encodeURIComponent(text)}`;
    const {band, MIX} = await import(address(source));
    await import(address(answers.replace("./sounds.js", address(source))));
    let seed;
    Math.random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
    const settling = 0.3;  // A new limiter starts with its gain down.
    const rendered = {};
    for (const name of Object.keys(MIX)) takes[name] = [[name, 0, 0]];
    for (const [title, cues] of Object.entries(takes)) {
        const seconds = settling + Math.max(...cues.map((cue) => cue[1])) + 2.5;
        const context = new OfflineAudioContext(1, Math.round(seconds * rate), rate);
        seed = 1;
        const play = band(context);
        for (const [name, at, step] of cues) play(name, settling + at, {step});
        const samples = (await context.startRendering()).getChannelData(0);
        const end = samples.findLastIndex((sample) => Math.abs(sample) > 1e-5);
        const reader = new FileReader();
        reader.readAsDataURL(new Blob([samples.slice(settling * rate, end)]));
        await new Promise((done) => (reader.onload = done));
        rendered[title] = reader.result.split(",")[1];
    }
    return rendered;
}"""

# The two stages of ITU-R BS.1770's K-weighting at 48 kHz.
K_WEIGHTING = [
    ([1.53512486, -2.69169619, 1.19839281], [1, -1.69065929, 0.73248077]),
    ([1, -2, 1], [1, -1.99004745, 0.99007225]),
]
WINDOW = RATE // 5  # Half the standard's, which would underrate a knock.
PHONE_CUTOFF = 500  # Hertz, falling 24 dB an octave.


@dataclass
class Take:
    samples: np.ndarray

    @property
    def peak(self):
        """In decibels: it clips above zero."""
        return 20 * np.log10(np.abs(self.samples).max())

    @property
    def seconds(self):
        """Until it stays 40 dB under its peak."""
        size = np.abs(self.samples)
        return np.flatnonzero(size > size.max() / 100)[-1] / RATE

    def loudness(self, on_phone=False):
        """Of the loudest fifth of a second, in LUFS."""
        padded = np.pad(self.samples, (WINDOW, WINDOW + -len(self.samples) % WINDOW))
        hertz = np.fft.rfftfreq(len(padded), 1 / RATE)
        z = np.exp(2j * np.pi * hertz / RATE)
        spectrum = np.fft.rfft(padded)
        for zeros, poles in K_WEIGHTING:
            spectrum = spectrum * np.polyval(zeros, z) / np.polyval(poles, z)
        if on_phone:
            spectrum *= hertz**4 / np.hypot(hertz**4, PHONE_CUTOFF**4)
        energy = np.cumsum(np.fft.irfft(spectrum) ** 2)
        return -0.691 + 10 * np.log10((energy[WINDOW:] - energy[:-WINDOW]).max() / WINDOW)


async def record(browser):
    """A take of every sound alone, and of each pile-up."""
    async with await browser.new_page() as page:
        sources = [(ART / name).read_text("utf-8") for name in ("sounds.js", "answer-sounds.js")]
        rendered = await page.evaluate(RENDER, [sources, PILE_UPS, RATE])
    return {name: Take(np.frombuffer(b64decode(data), "<f4")) for name, data in rendered.items()}
