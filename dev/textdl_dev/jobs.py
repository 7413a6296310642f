"""The training jobs of guarantees/27_loops. Each writes down the tokens that its model is given."""

import json
import multiprocessing
import os
import signal
from datetime import timedelta
from pathlib import Path

import lightning
import torch
import torch.distributed as dist
from accelerate import Accelerator, DataLoaderConfiguration, ParallelismConfig
from tokenizers import Tokenizer, models
from torch.utils.data import DataLoader, IterableDataset
from transformers import (
    DataCollatorWithFlattening,
    DataCollatorWithPadding,
    GPT2Config,
    GPT2LMHeadModel,
    PreTrainedTokenizerFast,
    Trainer,
    TrainingArguments,
)

from textdl import (
    Corpus,
    InputError,
    LMBatches,
    PackedBatches,
    PackedRows,
    RecordStream,
    SortedBatches,
    Source,
    TokenStream,
)


def loader(kind, **ranks):
    corpus = Corpus.open("corpus")
    texts = Source("lines.txt", unit="line")
    return {
        "packed": lambda: PackedBatches(corpus, 2, 8, shuffle=True, **ranks),
        "lm": lambda: LMBatches(corpus, 2, 8, shuffle=True, **ranks),
        "sorted": lambda: SortedBatches(corpus, bs=2, shuffle=True, **ranks),
        "tokens": lambda: TokenStream(texts, Corpus.open("words").tokenizer, 2, 8, shuffle=True, **ranks),
        "records": lambda: RecordStream(texts, bs=2, shuffle=True, **ranks),
        "in order": lambda: RecordStream(texts, bs=2, **ranks),
    }[kind]()


def see(batch, kill_at=None):
    ids = batch["input_ids"] if isinstance(batch, dict) else batch[0]
    ids = [int(record["text"].split()[0][1:]) for record in batch] if isinstance(ids, dict) else ids.ravel().tolist()
    with open(os.environ["LOG"], "a") as log:
        print(json.dumps(ids), file=log)
    if len(Path(os.environ["LOG"]).read_text().splitlines()) == kill_at:
        if dist.is_initialized():
            dist.barrier()
        os.kill(os.getpid(), signal.SIGKILL)


def tiny_gpt(kill_at=None):
    model = GPT2LMHeadModel(GPT2Config(vocab_size=400, n_embd=8, n_layer=1, n_head=1))

    def look(module, args, kwargs):
        assert not kwargs.get("use_cache", module.config.use_cache) and kwargs.get("attention_mask") is None
        see(kwargs, kill_at)

    model.register_forward_pre_hook(look, with_kwargs=True)
    return model


def arguments(folder, **more):
    return TrainingArguments(
        folder,
        use_cpu=True,
        per_device_train_batch_size=2,
        num_train_epochs=2,
        save_steps=4,
        report_to=[],
        disable_tqdm=True,
        **more,
    )


def trainer(folder, kind, kill_at=None, resume=False):
    # On two CPU ranks, transformers 5.15 loads its optimiser onto "cpu:0", which PyTorch 2.11 does not know.
    torch.serialization.register_package(99, lambda _: None, lambda data, place: data if place == "cpu:0" else None)
    rows = PackedRows(Corpus.open("corpus"), 8)
    Trainer(tiny_gpt(kill_at), arguments(folder), train_dataset=rows).train(resume_from_checkpoint=resume)


def accelerate(folder, kind, kill_at=None, resume=False):
    accelerator = Accelerator(cpu=True)
    model, batches = accelerator.prepare(torch.nn.Linear(1, 1), loader(kind))
    accelerator.register_for_checkpointing(batches)
    if resume:
        accelerator.load_state(folder)
    while batches.epoch < 2:
        for step, batch in enumerate(batches, 1):
            see(batch, kill_at)
            accelerator.backward(model(torch.ones(1)).sum())
            if step == 4 and kill_at:
                accelerator.save_state(folder)


class Module(lightning.LightningModule):
    def __init__(self, kill_at):
        super().__init__()
        self.layer, self.kill_at = torch.nn.Linear(1, 1), kill_at

    def training_step(self, batch, _):
        see(batch, self.kill_at)
        return self.layer(torch.ones(1)).sum()

    def validation_step(self, batch, _):
        pass

    def configure_optimizers(self):
        return torch.optim.SGD(self.parameters(), 0.1)


def light(folder, kind, kill_at=None, resume=False, epochs=2, limit=None, every=4, steps=-1):
    saver = lightning.pytorch.callbacks.ModelCheckpoint(
        folder, "last", every_n_train_steps=every, enable_version_counter=False
    )
    world = int(os.environ.get("WORLD_SIZE", 1))
    fit = lightning.Trainer(
        accelerator="cpu",
        devices=world,
        max_epochs=epochs,
        max_steps=steps,
        limit_train_batches=limit,
        logger=False,
        callbacks=[saver],
        enable_progress_bar=False,
        enable_model_summary=False,
    ).fit
    data = DataLoader(PackedRows(Corpus.open("corpus"), 8), 2, shuffle=True) if kind == "rows" else loader(kind)
    fit(
        Module(kill_at),
        data,
        loader("packed") if steps > 0 else None,
        ckpt_path=f"{folder}/last.ckpt" if resume else None,
    )


def bare(folder, kind, epochs, limit):
    batches = loader(kind)
    for epoch in range(epochs):
        batches.set_epoch(epoch)
        for _, batch in zip(range(limit), batches, strict=False):
            see(batch)


def replicas(folder, kind):
    # Accelerator refuses this layout on CPUs, so its mesh is put where it would put it.
    Accelerator(cpu=True).state.device_mesh = ParallelismConfig(dp_shard_size=2, tp_size=2).get_device_mesh("cpu")
    bare(folder, kind, epochs=1, limit=99)


class Wrapper(IterableDataset):
    def __init__(self, batches):
        self.batches = batches

    def __iter__(self):
        return ({"input_ids": row, "labels": row} for batch in self.batches for row in batch["input_ids"])


def wrapped(folder, kind, workers=0, context=None, dispatch=None, **ranks):
    args = arguments(
        folder, max_steps=12, dataloader_num_workers=workers, accelerator_config={"dispatch_batches": dispatch}
    )
    if kind == "trainer":
        return Trainer(tiny_gpt(), args, train_dataset=Wrapper(loader("packed", **ranks))).train()
    data = {"rows": PackedRows(Corpus.open("corpus"), 8), "wrapper": Wrapper(loader("packed"))}.get(kind) or loader(
        kind
    )
    made = DataLoader(data, None if kind == "tokens" else 2, num_workers=workers, multiprocessing_context=context)
    for batch in Accelerator(cpu=True, dataloader_config=DataLoaderConfiguration(dispatch_batches=dispatch)).prepare(
        made
    ):
        see(batch)


def padded(folder, kind):
    tokenizer = PreTrainedTokenizerFast(tokenizer_object=Tokenizer(models.WordLevel({"p": 0}, "p")), pad_token="p")
    rows = PackedRows(Corpus.open("corpus"), 8)
    options = {
        "padded": {"processing_class": tokenizer},
        "wrapped padding": {"data_collator": lambda batch: DataCollatorWithPadding(tokenizer)(batch)},
        "flattening": {"data_collator": DataCollatorWithFlattening()},
        "joined": {"processing_class": tokenizer, "train_dataset": rows + rows},
    }[kind]
    Trainer(tiny_gpt(), arguments(folder), **{"train_dataset": rows, **options}).train()


def work(name, rank, world, function, options):
    os.environ["LOG"] = f"{name}.{rank}.log"
    multiprocessing.set_start_method("fork", force=True)
    if world > 1:
        os.environ.update(
            RANK=str(rank),
            LOCAL_RANK=str(rank),
            GROUP_RANK="0",
            WORLD_SIZE=str(world),
            LOCAL_WORLD_SIZE=str(world),
            TORCHELASTIC_RUN_ID="test",
        )
        os.environ.update(
            MASTER_ADDR="127.0.0.1", MASTER_PORT="0"
        )  # read by the loops, and unused: ranks meet in a file
        dist.init_process_group(
            "gloo",
            store=dist.FileStore(f"{name}.store", world),
            rank=rank,
            world_size=world,
            timeout=timedelta(seconds=200),
        )
    try:
        globals()[function](**options)
    except InputError as error:
        Path(f"{name}.{rank}.error").write_text(str(error))
    else:
        if world > 1:
            dist.barrier()
    for worker in multiprocessing.active_children():
        worker.kill()
    os._exit(0)
